//! Reading a scenario, with the built-in parts and the files that it names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use shades_contracts::debris::DebrisModel;
use shades_contracts::scenario::{Scenario, ScenarioProblem, quoted, suggestion};

use super::resolve::resolve;
use crate::built_in::{self, Shelf};
use crate::error::{Diagnostic, FileError};
use crate::json::{Complaint, Node, Parsed, read_leniently};
use crate::kind::FileKind;
use crate::pack::{PACK_FILE, Pack, PackJob, job_in_file, with_help_for_debris};
use crate::source::{Source, beside};

/// A scenario, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The scenario, which has no [problems](Scenario::problems).
    pub scenario: Scenario,
    /// Its own file, then each file that it named, then its pack's. A change to any of them changes it.
    pub sources: Vec<PathBuf>,
    /// The parts that it names instead of spelling them out.
    pub(crate) links: Vec<Link>,
    /// Its `$schema`, which is for text editors.
    pub(crate) schema: Option<String>,
    /// The job that it is, if it is one. The scenario then has what the pack lends it.
    pub job: Option<Arc<PackJob>>,
}

impl Loaded {
    /// What its files hold now, if it came from any.
    pub fn read_again(&self) -> Option<Result<Self, FileError>> {
        let path = self.sources.first()?;
        // Two jobs can share a file, so a job is found again by its id.
        let job = self.job.as_ref().and_then(|it| {
            Pack::open(it.pack.file()?).and_then(|pack| pack.job(&it.job.id)).transpose()
        });
        Some(job.unwrap_or_else(|| load_scenario(path)))
    }
}

impl From<Scenario> for Loaded {
    /// A scenario that came from no file.
    fn from(scenario: Scenario) -> Self {
        Self { scenario, sources: Vec::new(), links: Vec::new(), schema: None, job: None }
    }
}

/// A site, a storm or a rig that a scenario names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    /// Which of the three.
    pub(crate) kind: FileKind,
    /// The name, as it was written.
    pub(crate) name: String,
    /// Its file, unless it is built in.
    pub(crate) file: Option<PathBuf>,
}

/// Reads and checks the scenario at `path`. A job's file is read as part of its pack.
pub fn read_scenario(path: &Path) -> Result<Scenario, FileError> {
    load_scenario(path).map(|loaded| loaded.scenario)
}

/// [`read_scenario`], with the list of files that were read.
pub fn load_scenario(path: &Path) -> Result<Loaded, FileError> {
    if path.join(PACK_FILE).is_file() {
        return Err(FileKind::Pack.mistaken_for("scenario", path));
    }
    scenario_in(Source::read(path)?)
}

pub(crate) fn scenario_in(source: Source) -> Result<Loaded, FileError> {
    let path = source.path.clone();
    let file = Parsed::expecting(FileKind::Scenario, source)?;
    let alone = || assemble(file, &[]).map_err(|error| with_help_for_debris(error, &path));
    job_in_file(&path)?.map_or_else(alone, Ok)
}

/// Reads and checks `json` as if it were the text of the file at `path`.
pub fn scenario_from_json(json: &str, path: &Path) -> Result<Scenario, FileError> {
    let file = Parsed::expecting(FileKind::Scenario, Source::new(path, json))?;
    assemble(file, &[]).map(|loaded| loaded.scenario)
}

/// A part of a scenario that can stand in a file of its own. It can name no further file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Site,
    Storm,
    Rig,
}

impl Part {
    fn key(self) -> &'static str {
        self.kind().name()
    }

    fn kind(self) -> FileKind {
        match self {
            Self::Site => FileKind::Site,
            Self::Storm => FileKind::Storm,
            Self::Rig => FileKind::Rig,
        }
    }

    fn built_in(self) -> &'static Shelf {
        match self {
            Self::Site => &built_in::SITES,
            Self::Storm => &built_in::STORMS,
            Self::Rig => &built_in::RIGS,
        }
    }
}

/// Reads a scenario's file and the parts that it names. Its storm may also throw a pack's `models`.
pub(crate) fn assemble(file: Parsed, models: &[DebrisModel]) -> Result<Loaded, FileError> {
    let mut assembly = Assembly::default();
    let mut sources = vec![file.source.path.clone()];
    let (mut parts, mut links) = (Vec::new(), Vec::new());
    let schema = file.root.get("$schema").and_then(Node::text).map(String::from);
    for part in [Part::Site, Part::Storm, Part::Rig] {
        let Some(reference) = file.root.get(part.key()).filter(|node| node.text().is_some()) else {
            continue;
        };
        let files_before = sources.len();
        match follow(part, reference, &file.source, &mut sources) {
            Ok(named) => {
                let name = reference.text().unwrap_or_default().into();
                let file = sources.get(files_before).cloned();
                links.push(Link { kind: part.kind(), name, file });
                parts.push((part, named));
            }
            Err(error) => assembly.lose(part.key(), error),
        }
    }

    let mut scenario = assembly.read("", file);
    for (part, named) in parts {
        assembly.fill(&mut scenario, part, named);
    }
    scenario.storm.add_models(models);
    Ok(Loaded { scenario: assembly.finish(scenario, |_| true)?, sources, links, schema, job: None })
}

/// Reads a part on its own, into an otherwise empty scenario.
pub(crate) fn read_part(part: Part, file: Parsed) -> Result<Scenario, FileError> {
    let (mut assembly, mut scenario) = (Assembly::default(), Scenario::default());
    assembly.fill(&mut scenario, part, file);
    // With no site, a rig's anchors cannot be looked up.
    assembly.finish(scenario, |problem| !problem.path.ends_with(".anchor"))
}

/// Opens the built-in part or the file that `reference`, which stands in `source`, names.
fn follow(
    part: Part,
    reference: &Node,
    source: &Source,
    sources: &mut Vec<PathBuf>,
) -> Result<Parsed, FileError> {
    let name = reference.text().unwrap_or_default().trim();
    if let Some(built_in) = part.built_in().source(name) {
        return Parsed::new(built_in);
    }

    let path = beside(&source.path, name);
    if name.is_empty() || !path.exists() {
        let key = part.key();
        let help = match name.contains(['.', '/', '\\']) {
            true => Some(format!(
                "a path is taken from the scenario's folder, so this is {}",
                path.display()
            )),
            false => suggestion(name, &part.built_in().names()),
        };
        let message =
            format!("{} is not a built-in {key}, and there is no such file", quoted(name));
        let problem = ScenarioProblem { path: key.into(), message, help };
        return Err(source.of_field(&problem, Some(reference.span.clone())).into());
    }
    let named = Source::read(&path).and_then(|text| Parsed::expecting(part.kind(), text));
    sources.push(path);
    named.map_err(|mut error| {
        error.diagnostics.iter_mut().filter(|d| d.excerpt.is_none()).for_each(|diagnostic| {
            diagnostic.help = Some(crate::printable(&format!(
                "{} names it as its {}",
                source.path.display(),
                part.key()
            )));
        });
        error
    })
}

/// The files of one scenario, and what has been found wrong with them so far.
#[derive(Default)]
struct Assembly {
    /// Each file, after the path of the field that it fills.
    files: Vec<(&'static str, Parsed)>,
    /// The paths of the fields that could not be read.
    lost: Vec<&'static str>,
    unreadable: Vec<Diagnostic>,
    complaints: Vec<(usize, Complaint)>,
}

impl Assembly {
    fn lose(&mut self, path: &'static str, error: FileError) {
        self.lost.push(path);
        self.unreadable.extend(error.diagnostics);
    }

    fn read<T: DeserializeOwned + Default>(&mut self, path: &'static str, file: Parsed) -> T {
        let (value, complaints) = read_leniently(&file.root, path);
        self.complaints
            .extend(complaints.into_iter().map(|complaint| (self.files.len(), complaint)));
        self.files.push((path, file));
        self.lost.extend(value.is_none().then_some(path));
        value.unwrap_or_default()
    }

    fn fill(&mut self, scenario: &mut Scenario, part: Part, file: Parsed) {
        match part {
            Part::Site => scenario.site = self.read(part.key(), file),
            Part::Storm => scenario.storm = self.read(part.key(), file),
            Part::Rig => scenario.rig = self.read(part.key(), file),
        }
    }

    fn finish(
        mut self,
        mut scenario: Scenario,
        counts: fn(&ScenarioProblem) -> bool,
    ) -> Result<Scenario, FileError> {
        resolve(&mut scenario);
        let site_is_lost = self.lost.iter().any(|path| ["", "site"].contains(path));
        let is_real =
            |problem: &ScenarioProblem| !(site_is_lost && problem.path.ends_with(".anchor"));
        for problem in scenario.problems().into_iter().filter(counts).filter(is_real) {
            // The last file that could hold the field does: a part's file comes after its scenario's.
            let place = self
                .files
                .iter()
                .rposition(|(path, _)| problem.path.starts_with(path))
                .unwrap_or(0);
            let (path, file) = &self.files[place];
            let node = problem.path.strip_prefix(path).and_then(|rest| file.root.find(rest));
            self.complaints
                .push((place, Complaint { span: node.map(|node| node.span.clone()), problem }));
        }

        self.complaints.sort_by_key(|(place, complaint)| {
            (*place, complaint.span.as_ref().map_or(usize::MAX, |span| span.start))
        });
        let describe = |(place, complaint): (usize, Complaint)| {
            self.files[place].1.source.of_field(&complaint.problem, complaint.span)
        };
        let read = FileError::gather(self.complaints, describe).map_or(Ok(scenario), Err);
        FileError::join(read, self.unreadable)
    }
}
