fn main() {
    paperwind_worker::hold(&[paperwind_particles::FAMILY]);
}
