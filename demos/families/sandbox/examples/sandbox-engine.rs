fn main() {
    paperwind_worker::hold(&[paperwind_sandbox::FAMILY]);
}
