fn main() {
    paperwind_worker::hold(&[paperwind_world::FAMILY]);
}
