fn main() {
    paperwind_worker::hold(&[paperwind_workshop::FAMILY]);
}
