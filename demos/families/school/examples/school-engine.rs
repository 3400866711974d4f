fn main() {
    paperwind_worker::hold(&[paperwind_school::FAMILY]);
}
