fn main() {
    paperwind_worker::hold(&[paperwind_pressure::FAMILY]);
}
