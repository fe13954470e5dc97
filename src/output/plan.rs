//! What is to happen in one folder that has a manifest: first decided, then staged, then carried out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Written;
use super::guard::{Claim, Existing};
use super::manifest::Manifest;
use super::system::{check_is_free, failure, patiently};
use crate::base::diagnostic::{Diagnostic, Report, map_reporting};
use crate::base::{Content, Digest, FileMap};

pub struct Plan<'a> {
    /// The folder that the user named, which alone may be reached through a link.
    top: &'a Path,
    folder: PathBuf,
    manifest: &'static str,
    force: bool,
    old: Manifest,
    pub new: Manifest,
    changed: Vec<(&'a String, &'a Content, Digest)>,
    stale: BTreeSet<String>,
    /// What each file that is to be replaced or deleted holds now.
    outgoing: BTreeMap<String, Digest>,
}

/// What is to become of one of the new files.
enum Step {
    Keep,
    Create,
    Replace(Digest),
}

impl<'a> Plan<'a> {
    pub fn new(top: &'a Path, folder: PathBuf, manifest: &'static str, force: bool) -> Written<Self> {
        let old = Manifest::read(&folder.join(manifest), force)?.unwrap_or_default();
        let (new, changed, stale, outgoing) = Default::default();
        Ok(Plan { top, folder, manifest, force, old, new, changed, stale, outgoing })
    }

    pub fn old(&self) -> &Manifest {
        &self.old
    }

    /// Plans to delete what was written before and is not among `files`.
    pub fn delete_all_but(&mut self, files: &FileMap, report: &mut Report) {
        let stale: Vec<&String> = self.old.names().filter(|name| !files.contains_key(*name)).collect();
        let found = map_reporting(&stale, report, |name, report| report.ok(self.judge_stale(name)).flatten());
        for (name, digest) in stale.into_iter().zip(found) {
            if let Some(digest) = digest {
                self.stale.insert(name.clone());
                self.outgoing.insert(name.clone(), digest);
            }
        }
    }

    pub fn write(&mut self, files: &'a FileMap, report: &mut Report) {
        let stale: BTreeSet<Digest> = self.outgoing.values().copied().collect();
        let steps = map_reporting(files, report, |(name, content), report| {
            let digest = report.ok(content.digest())?;
            Some((name, content, digest, report.ok(self.judge_new(name, digest, &stale))?))
        });
        for (name, content, digest, step) in steps.into_iter().flatten() {
            self.new.files.insert(name.clone(), Some(digest));
            if let Step::Replace(before) = step {
                self.outgoing.insert(name.clone(), before);
            }
            if !matches!(step, Step::Keep) {
                self.changed.push((name, content, digest));
            }
        }
    }

    pub fn changes(&self) -> usize {
        self.changed.len() + self.stale.len()
    }

    pub fn has_work(&self) -> bool {
        self.changes() > 0 || self.old != self.new
    }

    /// The first folder on the way to `path` that is really a file or a link.
    fn obstacle<'p>(&self, path: &'p Path) -> Option<&'p Path> {
        let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != self.top);
        folders.find(|folder| folder.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir()))
    }

    fn give_up(&self, action: &str, name: &str, existing: &Existing) -> Written {
        let (listed, outgoing) = (self.old.files.get(name), self.old.outgoing.get(name));
        let known: Vec<Digest> = listed.into_iter().flatten().chain(outgoing).copied().collect();
        let claim = match listed {
            _ if !known.is_empty() => Claim::Digests(&known),
            Some(_) => Claim::Name(name),
            None => Claim::Unlisted,
        };
        existing.give_up(action, claim, self.force)
    }

    /// What the file holds, if it is still there.
    fn judge_stale(&self, name: &str) -> Written<Option<Digest>> {
        let path = self.folder.join(name);
        let found = path.symlink_metadata().ok().filter(|found| found.is_file() && self.obstacle(&path).is_none());
        let Some(found) = found else { return Ok(None) };
        let existing = Existing::read(&path, found.len())?;
        self.give_up("delete", name, &existing)?;
        Ok(Some(existing.digest))
    }

    fn judge_new(&self, name: &str, digest: Digest, stale: &BTreeSet<Digest>) -> Written<Step> {
        let path = self.folder.join(name);
        let in_the_way = |path: &Path| {
            Diagnostic::io("write", path, "something that Rulesmith did not write is in the way")
                .with_hint("move it, or choose another folder with `--out`")
        };
        if let Some(obstacle) = self.obstacle(&path) {
            let will_go = self.stale.iter().any(|stale| self.folder.join(stale) == obstacle);
            return if will_go { Ok(Step::Create) } else { Err(in_the_way(obstacle)) };
        }
        let Ok(found) = path.symlink_metadata() else { return Ok(Step::Create) };
        if !found.is_file() {
            return Err(in_the_way(&path));
        }
        let existing = Existing::read(&path, found.len())?;
        // Where the system ignores letter case, this may be a stale file under another spelling, about to be deleted.
        if stale.contains(&existing.digest) {
            return Ok(Step::Replace(existing.digest));
        }
        if existing.digest == digest {
            return Ok(Step::Keep);
        }
        self.give_up("replace", name, &existing)?;
        Ok(Step::Replace(existing.digest))
    }

    pub fn stage(&self, staging: &Path) -> Written {
        let during = Manifest {
            game: self.new.game.clone().or_else(|| self.old.game.clone()),
            collection: if self.is_removal() { self.old.collection } else { self.new.collection },
            files: self.new.files.clone(),
            outgoing: self.outgoing.clone(),
        };
        let manifests = fs::create_dir_all(staging)
            .and_then(|()| fs::write(staging.join("during"), during.to_bytes()))
            .and_then(|()| fs::write(staging.join("after"), self.new.to_bytes()));
        manifests.map_err(|error| failure("write", &self.folder, error))?;
        let place =
            |at: &usize| if let Content::Spilled(spilled) = self.changed[*at].1 { Some(spilled.place()) } else { None };
        let mut order: Vec<usize> = (0..self.changed.len()).collect();
        order.sort_by_key(|at| Reverse(place(at)));
        // One thread empties each temporary file from its end, and what is held comes last, into the room that this frees.
        let shares = order.chunk_by(|a, b| place(a).zip(place(b)).is_some_and(|(a, b)| a.0 == b.0));
        shares.par_bridge().try_for_each(|share| share.iter().try_for_each(|at| self.stage_file(*at, staging)))
    }

    fn stage_file(&self, at: usize, staging: &Path) -> Written {
        let (name, content, digest) = self.changed[at];
        let (staged, path) = (staging.join(at.to_string()), self.folder.join(name));
        let failed = |error| failure("write", &path, error);
        let asset = match content {
            Content::Copied(asset) => asset,
            Content::Spilled(spilled) => {
                return fs::File::create(staged).and_then(|mut file| spilled.move_to(&mut file)).map_err(failed);
            }
            _ => return fs::write(staged, content.bytes()?).map_err(failed),
        };
        let copied = Digest::of_copy(asset.open()?, fs::File::create(staged).map_err(failed)?).map_err(failed)?;
        if copied != digest {
            return Err(Diagnostic::io("write", &path, "its source changed during the build").with_hint("build again"));
        }
        Ok(())
    }

    pub fn check_files_are_free(&self) -> Written {
        for name in self.outgoing.keys() {
            let (path, action) = (self.folder.join(name), if self.stale.contains(name) { "delete" } else { "replace" });
            check_is_free(&path).map_err(|error| failure(action, &path, error))?;
        }
        Ok(())
    }

    /// Whether the folder itself is to go.
    fn is_removal(&self) -> bool {
        self.old.game.is_some() && self.new.game.is_none()
    }

    pub fn commit(&self, staging: &Path) -> Written {
        let install = |staged: &str, name: &str| {
            let path = self.folder.join(name);
            let rename = || patiently(|| fs::rename(staging.join(staged), &path));
            let renamed = match rename() {
                Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| rename())
                }
                done => done,
            };
            renamed.map_err(|error| failure("write", &path, error))
        };
        install("during", self.manifest)?;
        for name in &self.stale {
            self.delete(name)?;
        }
        for (at, (name, ..)) in self.changed.iter().enumerate() {
            install(&at.to_string(), name)?;
        }
        if self.is_removal() { self.delete(self.manifest) } else { install("after", self.manifest) }
    }

    /// The folders that this empties go too.
    fn delete(&self, name: &str) -> Written {
        let path = self.folder.join(name);
        match patiently(|| fs::remove_file(&path)) {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => return Err(failure("delete", &path, error)),
            _ => {}
        }
        for folder in path.ancestors().skip(1).take_while(|folder| *folder != self.top) {
            if fs::remove_dir(folder).is_err() {
                break;
            }
        }
        Ok(())
    }
}
