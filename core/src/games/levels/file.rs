//! The format that every level file has: a comment that gives the level's point, and then fields, some with pictures.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::model::{Cell, StarMarks, StarMeasure};

/// No level needs a file longer than this many bytes.
const LONGEST_FILE: usize = 16 * 1024;
const HIGHEST_STAR_MARK: u32 = 1_000_000;

/// A mistake in a level file. It is written as `LINE: PROBLEM`, to follow the file's name and a colon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {problem}")]
pub struct LevelError {
    /// The line that has the mistake, from 1.
    pub line: usize,
    pub problem: String,
}

impl LevelError {
    pub(crate) fn missing(name: &str) -> Self {
        error_at(1, format!("the field {name} is missing"))
    }
}

/// A level file, cut into fields. Each game reads its own level from these.
pub(crate) struct LevelFile<'a> {
    fields: Vec<Field<'a>>,
}

/// A line such as `moves: 20`, with the lines of the picture that follows it.
pub(crate) struct Field<'a> {
    line: usize,
    name: &'a str,
    pub(crate) value: &'a str,
    picture: Vec<PictureLine<'a>>,
}

struct PictureLine<'a> {
    line: usize,
    text: &'a str,
}

/// What a picture has for one cell.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    line: usize,
    pub(crate) cell: Cell,
    pub(crate) text: &'a str,
}

fn error_at(line: usize, problem: impl Display) -> LevelError {
    LevelError { line, problem: problem.to_string() }
}

impl<'a> LevelFile<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, LevelError> {
        if text.len() > LONGEST_FILE {
            return Err(error_at(1, format!("a level file has at most {LONGEST_FILE} bytes")));
        }
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('#') {
            return Err(error_at(1, "a level starts with its point, as a comment such as \"# Make a line of four.\""));
        }
        let mut fields: Vec<Field> = Vec::new();
        for (line, text) in (1..).zip(text.lines()) {
            if text.trim_end().contains('\r') {
                return Err(error_at(line, "lines end in a lone carriage return; save the file with LF or CRLF"));
            }
            // A comment starts in the first column, since a picture may have a `#` in it.
            if text.starts_with('#') {
                continue;
            }
            if let Some((name, value)) = text.split_once(':') {
                fields.push(Field { line, name: name.trim(), value: value.trim(), picture: Vec::new() });
            } else if let Some(field) = fields.last_mut() {
                field.picture.push(PictureLine { line, text: text.trim_end() });
            } else if !text.trim().is_empty() && !text.trim_start().starts_with('#') {
                return Err(error_at(line, "this is neither a comment nor a field such as \"moves: 20\""));
            }
        }
        for field in &mut fields {
            field.trim_picture();
        }
        Ok(Self { fields })
    }

    /// Checks that every field has one of the names, and that only those in `with_pictures` have a picture.
    pub(crate) fn check_names(&self, plain: &[&str], with_pictures: &[&str]) -> Result<(), LevelError> {
        for field in &self.fields {
            if with_pictures.iter().any(|name| field.is_named(name)) {
                field.check_indent()?;
                continue;
            }
            if !plain.iter().any(|name| field.is_named(name)) {
                let names = [plain, with_pictures].concat().join(", ");
                return Err(field.error(format!("there is no field {:?}; the fields are {names}", field.name)));
            }
            if let Some(stray) = field.picture.first() {
                return Err(error_at(stray.line, "this is neither a comment, a field nor a part of a picture"));
            }
        }
        Ok(())
    }

    /// Returns every field of a name, in order.
    pub(crate) fn all(&self, name: &'static str) -> impl Iterator<Item = &Field<'a>> {
        self.fields.iter().filter(move |field| field.is_named(name))
    }

    pub(crate) fn optional(&self, name: &'static str) -> Result<Option<&Field<'a>>, LevelError> {
        if let Some(second) = self.all(name).nth(1) {
            return Err(second.error(format!("the field {name} is given twice")));
        }
        Ok(self.all(name).next())
    }

    pub(crate) fn required(&self, name: &'static str) -> Result<&Field<'a>, LevelError> {
        self.optional(name)?.ok_or_else(|| LevelError::missing(name))
    }

    /// Returns a field that has nothing but its picture.
    pub(crate) fn picture(&self, name: &'static str) -> Result<&Field<'a>, LevelError> {
        let field = self.required(name)?;
        if !field.value.is_empty() {
            return Err(field.error(format!("{name} has no value; its picture starts on the next line")));
        }
        Ok(field)
    }

    /// Returns the number of a field that may be left out.
    pub(crate) fn number_or(
        &self,
        name: &'static str,
        range: RangeInclusive<u32>,
        usual: u32,
    ) -> Result<u32, LevelError> {
        match self.optional(name)? {
            Some(field) => field.number(range),
            None => Ok(usual),
        }
    }

    /// Reads the field `stars`, which has the scores that earn two stars and three.
    pub(crate) fn star_scores(&self) -> Result<StarMarks, LevelError> {
        let field = self.required("stars")?;
        match field.numbers(1..=HIGHEST_STAR_MARK)?[..] {
            [two, three] if two < three => Ok(StarMarks::new(StarMeasure::Score, two, three)),
            _ => Err(field.error("stars has two scores, the lower first, as in \"stars: 300 500\"")),
        }
    }
}

impl<'a> Field<'a> {
    pub(crate) fn error(&self, problem: impl Display) -> LevelError {
        error_at(self.line, problem)
    }

    pub(crate) fn words(&self) -> Vec<&'a str> {
        self.value.split_whitespace().collect()
    }

    /// Returns the words of each part of a value that has commas, such as `red 20, frost`.
    pub(crate) fn parts(&self) -> Vec<Vec<&'a str>> {
        self.value.split(',').map(|part| part.split_whitespace().collect()).collect()
    }

    pub(crate) fn number(&self, range: RangeInclusive<u32>) -> Result<u32, LevelError> {
        self.number_in(self.value, range)
    }

    /// Reads a value of one or more numbers.
    pub(crate) fn numbers(&self, range: RangeInclusive<u32>) -> Result<Vec<u32>, LevelError> {
        if self.value.is_empty() {
            return Err(self.error(format!("{} has no value", self.name)));
        }
        self.words().into_iter().map(|word| self.number_in(word, range.clone())).collect()
    }

    /// Reads one word of the value as a number.
    pub(crate) fn number_in(&self, word: &str, range: RangeInclusive<u32>) -> Result<u32, LevelError> {
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let wanted = format!("a whole number from {} to {}", range.start(), range.end());
                Err(self.error(format!("{} needs {wanted}, not {word:?}", self.name)))
            }
        }
    }

    /// Reads one word of the value as a cell, which is written as its row and its column, from 0.
    pub(crate) fn cell_in(&self, word: &str) -> Result<Cell, LevelError> {
        if let Some((row, col)) = word.split_once(',')
            && let Ok(row) = row.parse()
            && let Ok(col) = col.parse()
        {
            return Ok(Cell::new(row, col));
        }
        Err(self.error(format!("a cell is its row and its column, as in 2,0, and not {word:?}")))
    }

    /// Reads a picture whose cells have spaces between them, row by row. It has at most `largest` cells each way.
    pub(crate) fn grid(&self, largest: u8) -> Result<Vec<Vec<Token<'a>>>, LevelError> {
        let width = self.first_picture_line()?.text.split_whitespace().count();
        if width.max(self.picture.len()) > usize::from(largest) {
            return Err(self.error(format!("the picture has at most {largest} rows and {largest} columns")));
        }
        let mut rows = Vec::new();
        for (row, &PictureLine { line, text }) in (0..).zip(&self.picture) {
            let count = text.split_whitespace().count();
            if count != width {
                return Err(error_at(line, format!("this row has {count} cells, and the first has {width}")));
            }
            let words = text.split_whitespace().zip(0..);
            rows.push(words.map(|(text, col)| Token { line, cell: Cell::new(row, col), text }).collect());
        }
        Ok(rows)
    }

    /// Reads a picture in which each character has a place of its own, and returns all but the spaces. Its top left is
    /// the top left of what is drawn, and nothing lies beyond `last`.
    pub(crate) fn characters(&self, last: Cell) -> Result<Vec<Token<'a>>, LevelError> {
        self.first_picture_line()?;
        let drawn_lines = self.picture.iter().filter(|line| !line.text.is_empty());
        let indent = drawn_lines.map(|line| line.text.len() - line.text.trim_start_matches(' ').len()).min();
        let mut tokens = Vec::new();
        for (row, &PictureLine { line, text }) in self.picture.iter().enumerate() {
            if text.chars().any(|character| !character.is_ascii_graphic() && character != ' ') {
                return Err(error_at(line, "this picture has only ASCII characters and plain spaces, with no tabs"));
            }
            let text = text.get(indent.unwrap_or(0)..).unwrap_or_default();
            for (col, text) in text.match_indices(|character| character != ' ') {
                if row > usize::from(last.row) || col > usize::from(last.col) {
                    let most = format!("{} lines of {} characters", last.row + 1, last.col + 1);
                    return Err(error_at(line, format!("the picture has at most {most}")));
                }
                tokens.push(Token { line, cell: Cell::new(row as u8, col as u8), text });
            }
        }
        Ok(tokens)
    }

    fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Refuses a picture that is not indented, since any row of it that starts with `#` has been taken for a comment.
    fn check_indent(&self) -> Result<(), LevelError> {
        match self.picture.iter().find(|row| row.text.trim_start() == row.text && !row.text.is_empty()) {
            Some(row) => Err(error_at(row.line, "this is neither a field nor an indented row of a picture")),
            None => Ok(()),
        }
    }

    fn first_picture_line(&self) -> Result<&PictureLine<'a>, LevelError> {
        self.picture.first().ok_or_else(|| self.error(format!("{} needs a picture on the lines below it", self.name)))
    }

    /// Drops the blank lines before and after the picture.
    fn trim_picture(&mut self) {
        while self.picture.last().is_some_and(|line| line.text.is_empty()) {
            self.picture.pop();
        }
        let blank_lines = self.picture.iter().take_while(|line| line.text.is_empty()).count();
        self.picture.drain(..blank_lines);
    }
}

impl Token<'_> {
    /// Makes an error on this token's line, which quotes the token before the problem.
    pub(crate) fn error(&self, problem: impl Display) -> LevelError {
        error_at(self.line, format!("{:?} {problem}", self.text))
    }
}
