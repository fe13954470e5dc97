//! The little grammar that a formula in words needs.

pub fn singular(plural: &str) -> String {
    let plural = plural.replace('_', " ").to_lowercase();
    let ies = plural.strip_suffix("ies").map(|stem| format!("{stem}y"));
    let sses = plural.strip_suffix("sses").map(|stem| format!("{stem}ss"));
    ies.or(sses).unwrap_or_else(|| {
        plural.strip_suffix('s').filter(|stem| !stem.ends_with(['s', 'u'])).unwrap_or(&plural).to_owned()
    })
}

/// `Armor class` as `armor class`, but `XP` as it is.
pub fn mid_sentence(label: &str) -> String {
    if label.chars().skip(1).any(char::is_uppercase) { label.to_owned() } else { label.to_lowercase() }
}

pub fn and_list(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
