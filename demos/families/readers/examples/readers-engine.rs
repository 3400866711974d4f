fn main() {
    paperwind_worker::hold(&[paperwind_readers::FAMILY]);
}
