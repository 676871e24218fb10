//! Joining two sets of edits that were made to the same value.

use serde_json::Value;

/// `base` with the changes of both `ours` and `theirs`. Where they clash ours stands, and the field's
/// path is added to `clashes`.
pub(crate) fn merged(
    path: &str,
    [base, ours, theirs]: [&Value; 3],
    clashes: &mut Vec<String>,
) -> Value {
    match (base, ours, theirs) {
        _ if ours == base => theirs.clone(),
        _ if theirs == base || theirs == ours => ours.clone(),
        (Value::Object(_), Value::Object(our_fields), Value::Object(their_fields)) => {
            let only_theirs = their_fields.keys().filter(|key| !our_fields.contains_key(*key));
            let field = |key: &String| {
                let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                (key.clone(), merged(&path, [&base[key], &ours[key], &theirs[key]], clashes))
            };
            // A field that one side left out stays out, since a list cannot be read from null.
            let is_given = |(key, value): &(String, Value)| {
                !value.is_null() || (our_fields.contains_key(key) && their_fields.contains_key(key))
            };
            our_fields.keys().chain(only_theirs).map(field).filter(is_given).collect()
        }
        (Value::Array(base), Value::Array(ours), Value::Array(theirs))
            if line_up([base, ours, theirs]) =>
        {
            let item = |at: usize| {
                merged(&format!("{path}[{at}]"), [&base[at], &ours[at], &theirs[at]], clashes)
            };
            (0..base.len()).map(item).collect()
        }
        _ => {
            clashes.push(path.into());
            ours.clone()
        }
    }
}

/// Whether an item that both have changed is surely the same item, and not one that has moved there.
fn line_up([base, ours, theirs]: [&[Value]; 3]) -> bool {
    let is_one_item = |at: usize| {
        let id = &base[at]["id"];
        [ours, theirs].iter().any(|side| side[at] == base[at])
            || (id.is_string() && [ours, theirs].iter().all(|side| side[at]["id"] == *id))
    };
    ours.len() == base.len() && theirs.len() == base.len() && (0..base.len()).all(is_one_item)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_that_one_side_removed_is_left_out() {
        let base = json!({ "cost": 1, "tells": ["rust"] });
        let (ours, theirs) = (json!({ "cost": 1 }), json!({ "cost": 2, "tells": ["rust"] }));
        assert_eq!(merged("", [&base, &ours, &theirs], &mut Vec::new()), json!({ "cost": 2 }));
    }

    #[test]
    fn an_edit_never_lands_on_an_item_that_took_anothers_place() {
        let job = |id, pay, heat| json!({ "id": id, "pay": pay, "heat": heat });
        let base = json!([job("a", 1, 1), job("b", 1, 1)]);
        let ours = json!([job("a", 2, 1), job("b", 1, 1)]);
        let with = |theirs: Value| {
            let mut clashes = Vec::new();
            (merged("jobs", [&base, &ours, &theirs], &mut clashes), clashes)
        };
        assert_eq!(
            with(json!([job("a", 1, 3), job("b", 4, 1)])),
            (json!([job("a", 2, 3), job("b", 4, 1)]), vec![])
        );
        assert_eq!(with(json!([job("a", 5, 1), job("b", 1, 1)])).1, ["jobs[0].pay"]);
        assert_eq!(
            with(json!([job("b", 1, 1), job("a", 1, 1)])),
            (ours.clone(), vec!["jobs".into()])
        );
    }
}
