fn main() {
    paperwind_worker::hold(&[paperwind_boxes::FAMILY]);
}
