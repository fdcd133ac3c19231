use koi_studio::maker::{CHECK_PAGE, PAGE};

fn main() {
    koi_studio::run(&[PAGE, CHECK_PAGE]);
}
