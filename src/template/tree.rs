//! Values for a template that are quick to make, where each of tera's maps hashes all its keys twice.

use std::cell::OnceCell;
use std::rc::Rc;

use tera::Value;
use tera::value::Key;

#[derive(Clone)]
pub enum Tree {
    Leaf(Value),
    List(Vec<Tree>),
    Map(Vec<(&'static str, Tree)>),
    /// It stands in many places, and becomes tera's only once.
    Shared(Rc<(Tree, OnceCell<Value>)>),
}

impl<T: Into<Value>> From<T> for Tree {
    fn from(leaf: T) -> Self {
        Tree::Leaf(leaf.into())
    }
}

impl Tree {
    pub fn map<const N: usize>(entries: [(&'static str, Tree); N]) -> Tree {
        Tree::Map(entries.into())
    }

    /// `none` if it is empty.
    pub fn some<T: Into<Tree>>(items: Vec<T>) -> Tree {
        if items.is_empty() { Value::none().into() } else { Tree::List(items.into_iter().map(Into::into).collect()) }
    }

    pub fn shared(self) -> Tree {
        Tree::Shared(Rc::new((self, OnceCell::new())))
    }

    pub fn to_value(&self) -> Value {
        match self {
            Tree::Leaf(value) => value.clone(),
            Tree::List(items) => items.iter().map(Tree::to_value).collect::<Vec<_>>().into(),
            Tree::Map(entries) => {
                entries.iter().map(|(key, entry)| (Key::Str(key), entry.to_value())).collect::<tera::Map>().into()
            }
            Tree::Shared(shared) => shared.1.get_or_init(|| shared.0.to_value()).clone(),
        }
    }
}
