//! A pupil's work on one worksheet as a table, and back again, after a spreadsheet has saved it too.
//!
//! The answers come first, under `Question`, `Answer` and `Field`. Any readings follow, under a header of their own.

use paperwind_kit::sheet::{Sheet, as_text};
use paperwind_work::kinds::{Notebook, Reading};

pub const MOST_FILE_BYTES: usize = 1_000_000;

const HEADER: [&str; 3] = ["Question", "Answer", "Field"];
const READINGS_HEADER: &str = "Reading";

/// What a worksheet has room for.
#[derive(Clone)]
pub struct Form {
    pub name: String,
    pub questions: Vec<Heading>,
    pub columns: Vec<Heading>,
    pub most_readings: usize,
}

/// `name` is as in the store, and `words` as on the page.
#[derive(Clone)]
pub struct Heading {
    pub name: String,
    pub words: String,
    pub is_number: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Opened {
    pub work: Notebook,
    /// The rows and columns that the worksheet has no place for.
    pub left_out: Vec<String>,
}

type Row = Vec<String>;

impl Form {
    pub fn write(&self, work: &Notebook) -> Sheet {
        let mut rows = vec![HEADER.map(String::from).to_vec()];
        for Heading { name, words, .. } in &self.questions {
            let answer = work.answers.get(name).map_or("", String::as_str);
            rows.push(vec![guarded(words), guarded(answer), format!("{}/{name}", self.name)]);
        }
        if !work.readings.is_empty() {
            let titles = self.columns.iter().map(|column| column.words.clone());
            rows.extend([Vec::new(), [READINGS_HEADER.into()].into_iter().chain(titles).collect()]);
        }
        for (reading, number) in work.readings.iter().zip(1u32..) {
            let cell = |column: &Heading| guarded(reading.get(&column.name).map_or("", String::as_str));
            rows.push([number.to_string()].into_iter().chain(self.columns.iter().map(cell)).collect());
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or_default();
        rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        Sheet { header: rows.remove(0), rows }
    }

    /// An error is a clause, to follow “because”.
    pub fn read(&self, bytes: &[u8]) -> Result<Opened, String> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Err("it is a workbook or an archive. In the spreadsheet, save it as “CSV UTF-8”".into());
        }
        if bytes.len() > MOST_FILE_BYTES {
            return Err("it is over 1 MB, which is larger than any file from “Save my work”".into());
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let (delimiter, rows) = [b',', b';', b'\t']
            .into_iter()
            .find_map(|delimiter| Some((delimiter, rows_from_header(&text, delimiter)?)))
            .ok_or("it did not come from “Save my work”: it has no columns called Question and Answer")?;
        if is_garbled {
            return Err("its letters are not in UTF-8. In the spreadsheet, save it as “CSV UTF-8”".into());
        }
        let first = place_of(HEADER[0], &rows[0]).unwrap_or_default();
        let readings_start = rows.iter().position(|row| is_same(cell(row, first), READINGS_HEADER));
        let (answers, readings) = rows.split_at(readings_start.unwrap_or(rows.len()));
        let mut opened = Opened::default();
        self.read_answers(answers, &mut opened)?;
        self.read_readings(readings, delimiter != b',', &mut opened)?;
        if opened.work == Notebook::default() {
            return Err("it holds no answers and no readings".into());
        }
        Ok(opened)
    }

    /// Where a row names no field, its question must be the sheet's own.
    fn read_answers(&self, rows: &[Row], opened: &mut Opened) -> Result<(), String> {
        let [question, answer, field] = HEADER.map(|title| place_of(title, &rows[0]).unwrap_or(usize::MAX));
        let mut unmet: Vec<_> = self.questions.iter().collect();
        for row in &rows[1..] {
            let words = unguarded(cell(row, question));
            let place = match cell(row, field).trim().split_once('/') {
                Some((sheet, _)) if !is_same(sheet, &self.name) => {
                    return Err(format!(
                        "it is from another worksheet, “{sheet}”. Open it on that one’s page"
                    ));
                }
                Some((_, name)) => unmet.iter().position(|heading| is_same(&heading.name, name)),
                None => unmet.iter().position(|heading| is_same(&heading.words, &words)),
            };
            let (heading, text) = (place.map(|place| unmet.remove(place)), unguarded(cell(row, answer)));
            match heading {
                _ if text.is_empty() => {}
                Some(heading) => _ = opened.work.answers.insert(heading.name.clone(), text),
                None => opened.left_out.push(words),
            }
        }
        // Every worksheet asks for a name.
        if self.questions.len() - unmet.len() <= 1 {
            return Err("its questions are not this worksheet’s".into());
        }
        Ok(())
    }

    fn read_readings(
        &self,
        rows: &[Row],
        has_decimal_comma: bool,
        opened: &mut Opened,
    ) -> Result<(), String> {
        let Some((header, rows)) = rows.split_first() else { return Ok(()) };
        if rows.len() > self.most_readings {
            return Err(format!("it has {} readings, and a table holds {}", rows.len(), self.most_readings));
        }
        let mut readings = vec![Reading::new(); rows.len()];
        let mut unmet: Vec<_> = self.columns.iter().collect();
        let is_title = |title: &str| !title.is_empty() && !is_same(title, READINGS_HEADER);
        for (index, title) in header.iter().enumerate().filter(|(_, title)| is_title(title)) {
            let Some(place) = unmet.iter().position(|column| is_same(&column.words, title)) else {
                opened.left_out.push(title.clone());
                continue;
            };
            let column = unmet.remove(place);
            for (number, (row, reading)) in (1..).zip(rows.iter().zip(&mut readings)) {
                let text = unguarded(cell(row, index).trim());
                let digits = if has_decimal_comma { text.replace(',', ".") } else { text.clone() };
                if digits.parse::<f32>().is_ok() {
                    reading.insert(column.name.clone(), digits);
                } else if column.is_number && !text.is_empty() {
                    return Err(format!(
                        "reading {number} has “{text}” under “{title}”, which is not a plain number"
                    ));
                } else if !text.is_empty() {
                    reading.insert(column.name.clone(), text);
                }
            }
        }
        readings.retain(|reading| !reading.is_empty());
        opened.work.readings = readings;
        Ok(())
    }
}

/// Without the empty ones. `None` if this delimiter gives no header.
fn rows_from_header(text: &str, delimiter: u8) -> Option<Vec<Row>> {
    let mut format = csv::ReaderBuilder::new();
    // Excel leaves the empty cells off the ends of some rows.
    format.delimiter(delimiter).has_headers(false).flexible(true);
    let rows = format.from_reader(text.as_bytes()).into_records().flatten();
    let rows = rows.map(|record| record.iter().map(String::from).collect::<Row>());
    let is_header = |row: &Row| HEADER[..2].iter().all(|title| place_of(title, row).is_some());
    let has_words = |row: &Row| row.iter().any(|cell| !cell.trim().is_empty());
    let rows: Vec<_> = rows.skip_while(|row| !is_header(row)).filter(has_words).collect();
    (!rows.is_empty()).then_some(rows)
}

fn place_of(title: &str, header: &Row) -> Option<usize> {
    header.iter().position(|cell| is_same(cell, title))
}

fn cell(row: &Row, index: usize) -> &str {
    row.get(index).map_or("", String::as_str)
}

fn is_same(one: &str, other: &str) -> bool {
    one.trim().eq_ignore_ascii_case(other.trim())
}

/// A spreadsheet would take “=A1” for a formula, and “1/2” or “3-4” for a date.
fn guarded(typed: &str) -> String {
    let parts: Vec<_> = typed.trim().split(['/', '-', ':']).collect();
    let is_like_date = parts.len() > 1 && parts.iter().all(|part| part.parse::<u16>().is_ok());
    if is_like_date { format!("'{typed}") } else { as_text(typed) }
}

fn unguarded(cell: &str) -> String {
    cell.strip_prefix('\'').filter(|typed| guarded(typed) == cell).unwrap_or(cell).replace("\r\n", "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form() -> Form {
        let heading = |(name, words): (&str, &str)| Heading {
            name: name.into(),
            words: words.into(),
            is_number: name == "pressure",
        };
        Form {
            name: "pressure".into(),
            questions: [("pupil", "Name"), ("why", "1. Why?"), ("again", "1. Why?")].map(heading).into(),
            columns: [("gravity", "Gravity"), ("pressure", "Pressure, Pa")].map(heading).into(),
            most_readings: 2,
        }
    }

    fn work(answer: &str) -> Notebook {
        let texts = |pairs: [(&str, &str); 2]| pairs.map(|(name, text)| (name.into(), text.into())).into();
        Notebook {
            answers: texts([("pupil", "Zoë"), ("again", answer)]),
            readings: vec![texts([("gravity", "moon"), ("pressure", "1980.25")])],
        }
    }

    #[test]
    fn whatever_was_typed_comes_back() {
        for answer in ["=1+1", "-3", "- a list", "1/2", "'tis so", "a, \"b\";\n\tc ", "Reading", "1,5"] {
            let file = form().write(&work(answer)).to_csv();
            assert_eq!(form().read(file.as_bytes()), Ok(Opened { work: work(answer), left_out: Vec::new() }));
        }
        assert_eq!(form().write(&work("1/2")).rows[2][1], "'1/2");
    }

    #[test]
    fn a_spreadsheets_copy_opens_and_names_what_was_added() {
        let file = "Class 8B\r\nQuestion;Answer;Field\r\nName;Zoë;pressure/pupil\r\nMark;7\r\n\
            Reworded;\"a\r\nb\";pressure/again;\r\n;;\r\nReading;Pressure, Pa;Gravity;Twice\r\n1;1980,25;moon;3960,5\r\n";
        let tabs: Vec<_> = format!("\u{feff}{}", file.replace(';', "\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [file.as_bytes(), &tabs] {
            let left_out = vec!["Mark".into(), "Twice".into()];
            assert_eq!(form().read(bytes), Ok(Opened { work: work("a\nb"), left_out }));
        }
    }

    #[test]
    fn without_fields_answers_go_by_their_questions_in_order() {
        let opened = form().read("Question,Answer\nName,Zoë\n1. Why?,\n1. Why?,So\n".as_bytes());
        assert_eq!(opened.unwrap().work.answers, work("So").answers);
    }

    #[test]
    fn a_wrong_file_is_refused_with_its_cause() {
        let good = form().write(&work("So")).to_csv();
        let cases: [(Vec<u8>, _); 9] = [
            (Vec::new(), "did not come from"),
            (b"PK\x03\x04".into(), "workbook"),
            (vec![b' '; MOST_FILE_BYTES + 1], "over 1 MB"),
            (b"Question,Answer\nName,Zo\xeb".into(), "not in UTF-8"),
            (b"Question,Answer\nName,Al\nHow?,So".into(), "not this worksheet"),
            (good.replace("pressure/", "fan/").into(), "another worksheet, “fan”"),
            (good.replace("1980.25", "\"1,980\"").into(), "reading 1 has “1,980” under “Pressure, Pa”"),
            (format!("{good}2,moon,1\n3,moon,1").into(), "3 readings"),
            (form().write(&Notebook::default()).to_csv().into(), "no answers"),
        ];
        for (bytes, cause) in cases {
            let refusal = form().read(&bytes).unwrap_err();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
