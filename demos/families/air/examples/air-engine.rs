fn main() {
    paperwind_worker::hold(&[paperwind_air::FAMILY]);
}
