use super::{Failure, args::*};
pub fn play(_: &Play, _: &Common) -> Result<(), Failure> {
    Ok(())
}
pub fn screenshot(_: &Screenshot, _: &Common) -> Result<(), Failure> {
    Ok(())
}
pub fn watch(_: crate::replay::Recording, _: crate::content::Library, _: &Common) -> Result<(), Failure> {
    Ok(())
}
