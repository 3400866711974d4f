fn main() {
    console_error_panic_hook::set_once();
    paperwind_site::start();
}
