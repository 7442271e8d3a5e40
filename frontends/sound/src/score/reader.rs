//! Reads a score's text, line by line.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use super::bars::{Mark, Metre, words_by_step};
use super::sheet::{Part, Section, Sheet, Tone};
use crate::instruments::Instrument;
use crate::pitch::Pitch;

/// Reads a score, or says which line of it is wrong and why.
pub(super) fn read_sheet(text: &str) -> Result<Sheet, String> {
    let mut reader = Reader::default();
    for (index, line) in text.lines().enumerate() {
        reader.read_line(line).map_err(|error| format!("line {}: {error}", index + 1))?;
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    beats_a_minute: Option<u16>,
    metre: Option<Metre>,
    parts: Vec<Part>,
    chords: BTreeMap<String, Vec<Pitch>>,
    /// The lines above the first section, which every section starts with.
    shared: Section,
    sections: Vec<Section>,
    /// The names that have had a line in this section. A first line replaces what was inherited, and others add to it.
    begun: BTreeSet<String>,
    form: Vec<String>,
}

impl Reader {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if line.starts_with('#') {
            return Ok(());
        }
        if let Some((name, bars)) = line.split_once('|') {
            return self.read_bars(name.trim(), bars);
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["tempo", tempo] => self.beats_a_minute = Some(read_number(tempo)?),
            ["metre", metre] => self.metre = Some(Metre::read(metre)?),
            ["form", ref names @ ..] => self.form = names.iter().map(|name| name.to_string()).collect(),
            ["part", name, instrument, level, ref settings @ ..] => {
                self.parts.push(read_part(name, read_tone(instrument, level)?, settings)?);
            }
            ["chord", name, bottom, ref others @ ..] => {
                let mut notes = vec![Pitch::named(bottom)?];
                for other in others {
                    notes.push(Pitch::named(other)?);
                }
                self.chords.insert(name.to_owned(), notes);
            }
            ["section", name] => self.begin_section(name, self.shared.clone()),
            ["section", name, "like", earlier] => self.begin_section(name, self.section_named(earlier)?),
            ["change", part, instrument, level] => {
                self.check_part(part)?;
                self.current_section().tones.insert(part.to_owned(), read_tone(instrument, level)?);
            }
            _ => return Err(format!("\"{line}\" means nothing")),
        }
        Ok(())
    }

    fn begin_section(&mut self, name: &str, inherited: Section) {
        self.sections.push(Section { name: name.to_owned(), ..inherited });
        self.begun.clear();
    }

    fn read_bars(&mut self, name: &str, bars: &str) -> Result<(), String> {
        let words = words_by_step(bars, self.metre.ok_or("the metre must come before any bars")?)?;
        let is_first_line = self.begun.insert(name.to_owned());
        if name == "harmony" {
            let chords = self.read_chords(&words)?;
            let harmony = &mut self.current_section().harmony;
            if is_first_line {
                harmony.clear();
            }
            harmony.extend(chords);
            return Ok(());
        }
        self.check_part(name)?;
        let line = self.current_section().lines.entry(name.to_owned()).or_default();
        if is_first_line {
            line.clear();
        }
        for word in words {
            line.push(Mark::read(word)?);
        }
        Ok(())
    }

    fn read_chords(&self, words: &[&str]) -> Result<Vec<Vec<Pitch>>, String> {
        let mut chords = Vec::new();
        for &word in words {
            let chord = if word == "-" { chords.last() } else { self.chords.get(word) };
            let chord = chord.cloned().ok_or_else(|| format!("there is no chord called {word}"))?;
            chords.push(chord);
        }
        Ok(chords)
    }

    fn current_section(&mut self) -> &mut Section {
        self.sections.last_mut().unwrap_or(&mut self.shared)
    }

    fn section_named(&self, name: &str) -> Result<Section, String> {
        let section = self.sections.iter().find(|section| section.name == name);
        section.cloned().ok_or_else(|| format!("there is no section called {name}"))
    }

    fn check_part(&self, name: &str) -> Result<(), String> {
        if self.parts.iter().any(|part| part.name == name) {
            Ok(())
        } else {
            Err(format!("there is no part called {name}"))
        }
    }

    fn finish(self) -> Result<Sheet, String> {
        for section in &self.sections {
            check_lengths(section)?;
        }
        if self.form.is_empty() {
            return Err("there is no form".to_owned());
        }
        let form = self.form.iter().map(|name| self.section_named(name)).collect::<Result<_, _>>()?;
        Ok(Sheet {
            beats_a_minute: self.beats_a_minute.filter(|&tempo| tempo > 0).ok_or("there is no tempo")?,
            metre: self.metre.ok_or("there is no metre")?,
            parts: self.parts,
            form,
        })
    }
}

fn check_lengths(section: &Section) -> Result<(), String> {
    if section.harmony.is_empty() {
        return Err(format!("section {} has no harmony", section.name));
    }
    for (part, line) in &section.lines {
        if !section.harmony.len().is_multiple_of(line.len()) {
            return Err(format!("the bars of {part} do not fill section {}", section.name));
        }
    }
    Ok(())
}

fn read_part(name: &str, tone: Tone, settings: &[&str]) -> Result<Part, String> {
    let mut part = Part { name: name.to_owned(), tone, pan: 0, joins_above: None, own_note: None };
    for setting in settings.chunks(2) {
        match setting {
            ["pan", pan] => part.pan = read_number(pan)?,
            ["above", tension] => part.joins_above = Some(read_number(tension)?),
            ["note", note] => part.own_note = Some(Pitch::named(note)?),
            _ => return Err(format!("\"{}\" is not a setting of a part", setting.join(" "))),
        }
    }
    Ok(part)
}

fn read_tone(instrument: &str, level: &str) -> Result<Tone, String> {
    Ok(Tone { instrument: Instrument::named(instrument)?, level: read_number(level)? })
}

fn read_number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{word} is not a number that fits here"))
}
