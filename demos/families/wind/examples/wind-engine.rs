fn main() {
    paperwind_worker::hold(&[paperwind_wind::FAMILY]);
}
