fn main() {
    paperwind_worker::hold(&[paperwind_water::FAMILY]);
}
