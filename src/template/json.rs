//! The filter `json`, which writes any value of a template as JSON, less what is hidden.

use std::sync::Arc;

use serde_json::Value as Json;
use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::errors::fail_with;
use super::functions::misuse;
use super::meter::afford;
use super::{Dialect, GameView};
use crate::formula;

pub fn register(tera: &mut Tera, view: Arc<GameView>, dialect: Dialect) {
    tera.register_filter("json", move |value: Value, _: Kwargs, _: &State| -> TeraResult<Value> {
        let mut writer = Writer { view: &view, json: String::new() };
        writer.value(&value)?;
        Ok(match dialect {
            Dialect::Json | Dialect::Yaml | Dialect::Text => Value::safe_string(&writer.json),
            // So that it can be marked `safe` inside a `<script>`.
            Dialect::Html => writer.json.replace('<', "\\u003c").into(),
            _ => writer.json.into(),
        })
    });
}

struct Writer<'a> {
    view: &'a GameView,
    json: String,
}

impl<'a> Writer<'a> {
    fn value(&mut self, value: &Value) -> TeraResult<()> {
        afford(self.json.len())?;
        if let Some(items) = value.as_array() {
            self.json.push('[');
            for (at, item) in items.iter().enumerate() {
                self.json.push_str(if at == 0 { "" } else { ", " });
                self.value(item)?;
            }
            self.json.push(']');
        } else if let Some(entries) = value.as_map() {
            let hidden = self.hidden_in(value);
            let shown = entries.iter().filter(|(key, _)| !key.as_str().is_some_and(|key| hidden.contains(&key)));
            self.json.push('{');
            for (at, (key, entry)) in shown.enumerate() {
                self.json.push_str(if at == 0 { "" } else { ", " });
                self.json += &format!("{}: ", Json::from(key.as_value().to_string()));
                self.value(entry)?;
            }
            self.json.push('}');
        } else if let Some(text) = value.as_str() {
            let words = self.view.quotations.written(&self.view.game, value, |prose| prose.words().0);
            self.json += &Json::from(words.as_deref().unwrap_or(text)).to_string();
        } else if value.is_undefined() {
            let hint = "check the name before `| json`, or add `| default(value=none)` after it";
            return Err(fail_with(misuse("`json` is given something that has no value", hint)));
        } else {
            self.json += &serde_json::to_string(value).map_err(tera::Error::message)?;
        }
        Ok(())
    }

    /// The names of its hidden values, if `map` is a record.
    fn hidden_in(&self, map: &Value) -> Vec<&'a str> {
        let world = self.view.world();
        let Some((formula::Value::Record(record), _)) = self.view.recover(map) else { return vec![] };
        let kind = &world[world.record(&record).kind];
        let hidden = kind.values().filter(|member| kind.look(*member).is_some_and(|look| look.hidden));
        hidden.map(|member| kind.member_name(member)).collect()
    }
}
