fn main() {
    paperwind_worker::hold(&[paperwind_wings::FAMILY]);
}
