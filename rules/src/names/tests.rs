use std::collections::HashMap;

use sha2::{Digest, Sha256};

use super::*;

#[test]
fn names_that_read_the_same_share_a_key_and_no_others_do() {
    let groups: &[&[&str]] = &[
        &["Zoë", "ZOE\u{308}", "Ｚｏë", "𝐙𝐨ë", "Z\u{200d}oe\u{34f}\u{308}\u{fe0f}"],
        &["Zoe", "Z\u{43e}\u{435}", "\u{396}\u{39f}\u{395}", "Zoe\u{1d159}"],
        &["Straße", "STRASSE", "STRAẞE", "ﬆraſſe"],
        &["Οδυσσεύς", "ΟΔΥΣΣΕΥΣ", "ΟΔΥΣΣΕΎΣ", "Ὀδυσσεύς"],
        &["Μάιος", "ΜΑΪΟΣ"],
        &["İlker", "ilker", "ILKER", "ılker"],
        &["Ìnga", "i\u{307}\u{300}nga"],
        &["D’Arcy", "D'Arcy", "D‘Arcy", "DʼArcy", "D`Arcy", "D´Arcy", "D′Arcy"],
        &["Anne-Marie", "Anne‑Marie", "Anne–Marie", "Anne−Marie", "Anne — Marie"],
        &["Ada Lee", "ada\u{2800}lee", "Ada\u{3164}Lee", "AdaLee", "ɑda lee"],
        &["Ștefan", "Ştefan"],
        &["علي", "علی"],
        &["Наталья", "НАТАЛЬЯ"],
        &["ガ", "ｶﾞ"],
    ];
    let apart = "カ Lan Ian Amie Arnie Stefan Inga Ella E11a राम रमा रीमा रिमा रूमा ரவி ராவி עידו עידן \
                 박기 바끼 ดาว คาว Bjørn Bjorn Lê Lệ Le Алёна Алена";
    let mut names = HashMap::new();
    for group in groups {
        group.iter().for_each(|name| assert_eq!(key(name), key(group[0]), "{name}"));
    }
    for name in groups.iter().map(|it| it[0]).chain(apart.split_whitespace()) {
        assert_eq!(names.insert(key(name), name), None, "{name}");
    }
}

#[test]
fn the_letters_of_an_alphabet_stay_apart_and_each_is_its_capital() {
    let alphabets = [
        'a'..='z',
        'α'..='ω',
        'а'..='я',
        'ա'..='ֆ',
        'ა'..='ჰ',
        'א'..='ת',
        'ا'..='غ',
        'ف'..='و',
        'अ'..='ह',
        'ा'..='ौ',
        'অ'..='হ',
        'அ'..='ஹ',
        'ก'..='ฮ',
        'ਅ'..='ਹ',
        'અ'..='હ',
        'ଅ'..='ହ',
        'అ'..='హ',
        'ಅ'..='ಹ',
        'അ'..='ഹ',
        'අ'..='ෆ',
        'ກ'..='ຮ',
        'က'..='ဪ',
        'ក'..='អ',
        'ሀ'..='ፚ',
        'ぁ'..='ゖ',
        'ァ'..='ヺ',
    ];
    let mut joined = Vec::new();
    for alphabet in alphabets {
        let mut letters = HashMap::new();
        for letter in alphabet.filter(|&it| it.is_alphabetic() && it != 'ς' && it != 'և') {
            let own = key(&letter.to_string());
            assert_eq!(key(&letter.to_uppercase().to_string()), own, "{letter}");
            joined.extend(letters.insert(own, letter).map(|other| (other, letter)));
        }
    }
    assert_eq!(joined, []);
}

#[test]
fn a_key_is_its_own_key_and_is_the_one_that_was_stored() {
    let mut all = Sha256::new();
    for character in
        ('\0'..='\u{33ff}').chain('\u{a000}'..='\u{abff}').chain('\u{f900}'..='\u{1ffff}')
    {
        let once = key(&character.to_string());
        assert_eq!(key(&once), once, "{character:?}");
        all.update(once);
    }
    let message = "Unicode's data has changed: add a migration whose name ends in `_name_keys`";
    assert_eq!(all.finalize()[..4], [18, 15, 151, 81], "{message}");
}
