//! Lists the catalogues in `locales/`, so that a new language is one file and nothing else.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut tags = Vec::new();
    for entry in fs::read_dir("locales")? {
        let name = entry?.file_name();
        tags.extend(name.to_str().and_then(|name| name.strip_suffix(".ftl")).map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let mut list = String::new();
    for tag in tags {
        let file = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl")"#);
        write!(list, "({tag:?}, include_str!({file})),")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("locales.rs"), format!("&[{list}]"))?)
}
