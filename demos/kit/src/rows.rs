/// Pairs that are written together and stored apart. A page can then hold the keys, which are plain
/// data, without any of the code behind the values.
pub struct Rows<Key: 'static, Value: 'static> {
    pub keys: &'static [Key],
    pub values: &'static [Value],
}

#[macro_export]
macro_rules! rows {
    ($($key:expr => $value:expr),* $(,)?) => {
        $crate::rows::Rows { keys: &[$($key),*], values: &[$($value),*] }
    };
}

impl<Value> Rows<(&'static str, &'static str), Value> {
    /// Where the row with this name and any label is. In a constant, an unknown name does not compile.
    pub const fn position(&self, name: &str) -> usize {
        let mut index = 0;
        while index < self.keys.len() {
            if self.keys[index].0.eq_ignore_ascii_case(name) {
                return index;
            }
            index += 1;
        }
        panic!("no row has that name")
    }
}
