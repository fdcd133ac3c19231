fn main() {
    koi_studio::run(&[koi_studio::gallery::PAGE]);
}
