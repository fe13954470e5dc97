//! Remembers the values that tera has been given, so that each is made once and a template can hand it back to a formula.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::formula::{KindId, Ref, Type, Value, World};

/// How many entries the wide maps that are remembered may have in all. An older one is then only a map.
const MOST_FILLED: usize = 500_000;

/// What each of tera's maps was made from, by its address. The map is kept, so that its address is never another's.
type Origins = FxHashMap<usize, (tera::Value, Value, Type)>;

pub struct Converted {
    shared: Mutex<Shared>,
    /// For each listed record, by its kind, whether it has been converted.
    seen: Vec<OnceLock<Box<[AtomicBool]>>>,
}

#[derive(Default)]
struct Shared {
    records: FxHashMap<Ref, tera::Value>,
    kinds: FxHashMap<KindId, tera::Value>,
    origins: Origins,
    /// The addresses and sizes of the wide maps there that have every key, oldest first, and the sum of those sizes.
    filled: (VecDeque<(usize, usize)>, usize),
}

thread_local! {
    /// Those that only the text which this thread is rendering has asked for.
    static FLEETING: RefCell<Option<Origins>> = const { RefCell::new(None) };
}

/// In a large book most records are shown by one chapter. So those that `render` is the first to ask for go with it.
pub fn with_fleeting_records<T>(render: impl FnOnce() -> T) -> T {
    let outer = FLEETING.replace(Some(Origins::default()));
    let rendered = render();
    FLEETING.set(outer);
    rendered
}

fn address(map: &tera::Value) -> Option<usize> {
    map.as_map().map(|map| std::ptr::from_ref(map).addr())
}

impl Converted {
    pub fn of(world: &World) -> Self {
        Converted { shared: Mutex::default(), seen: world.kinds.values().map(|_| OnceLock::new()).collect() }
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All of a kind's records.
    pub fn kind<E>(&self, kind: KindId, make: impl FnOnce() -> Result<tera::Value, E>) -> Result<tera::Value, E> {
        if let Some(list) = self.shared().kinds.get(&kind) {
            return Ok(list.clone());
        }
        let outer = FLEETING.take();
        let list = make();
        FLEETING.set(outer);
        let list = list?;
        Ok(self.shared().kinds.entry(kind).or_insert(list).clone())
    }

    pub fn record<E>(
        &self,
        world: &World,
        record: &Ref,
        make: impl FnOnce() -> Result<tera::Value, E>,
    ) -> Result<tera::Value, E> {
        let origin = || (Value::Record(record.clone()), Type::Record(world.record(record).kind));
        if self.is_new(world, record) && FLEETING.with_borrow(Option::is_some) {
            let (map, (value, ty)) = (make()?, origin());
            let entry = address(&map).map(|address| (address, (map.clone(), value, ty)));
            FLEETING.with_borrow_mut(|origins| origins.get_or_insert_default().extend(entry));
            return Ok(map);
        }
        if let Some(known) = self.shared().records.get(record) {
            return Ok(known.clone());
        }
        let map = make()?;
        self.remember(&map, origin());
        Ok(self.shared().records.entry(record.clone()).or_insert(map).clone())
    }

    fn is_new(&self, world: &World, record: &Ref) -> bool {
        let Ref::Listed(kind, at) = record else { return false };
        let seen = self.seen[kind.0].get_or_init(|| world.refs(*kind).map(|_| AtomicBool::new(false)).collect());
        !seen[*at as usize].swap(true, Ordering::Relaxed)
    }

    pub fn remember(&self, map: &tera::Value, (value, ty): (Value, Type)) {
        self.shared().origins.extend(address(map).map(|address| (address, (map.clone(), value, ty))));
    }

    pub fn origin(&self, map: &tera::Value) -> Option<(Value, Type)> {
        let address = address(map)?;
        let find = |origins: &Origins| origins.get(&address).map(|(_, value, ty)| (value.clone(), ty.clone()));
        FLEETING.with_borrow(|origins| find(origins.as_ref()?)).or_else(|| find(&self.shared().origins))
    }

    /// Makes room for a wide map that has every key.
    pub fn forget_old_maps(&self, filled: &tera::Value) {
        let Shared { origins, filled: (maps, entries), .. } = &mut *self.shared();
        let size = filled.len().unwrap_or(0);
        maps.extend(address(filled).map(|address| (address, size)));
        *entries += size;
        while *entries > MOST_FILLED
            && maps.len() > 1
            && let Some((oldest, size)) = maps.pop_front()
        {
            origins.remove(&oldest);
            *entries -= size;
        }
    }
}
