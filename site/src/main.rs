fn main() {
    paperwind_site::start();
}
