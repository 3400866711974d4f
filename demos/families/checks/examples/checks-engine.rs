fn main() {
    paperwind_worker::hold(&[paperwind_checks::FAMILY]);
}
