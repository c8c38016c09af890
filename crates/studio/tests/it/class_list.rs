use quadrille_studio::{Error, parse_class_list};

#[test]
fn list_variants_give_the_same_names() {
    for list in [
        "Ana Silva\nБорис Ли\n李雷",
        "\u{feff}Ana Silva\r\n\r\n  Борис\u{a0}Ли \r\n李雷\r\n\r\n",
        "Ana Silva\rБорис Ли\r李雷\r\x1a",
        "Ana Silva, Борис Ли，李雷",
        "My class:\n- Ana Silva\n- Борис Ли\n- 李雷",
        "Class 3B\n\n1. Ana Silva\n2) Борис Ли\n3、李雷",
        "# from the register\nNAME\n\"Ana Silva\"\n\"Борис Ли\"\n\"李雷\"",
        "1,Ana Silva,ana@example.org\n2,Борис Ли,\n3,李雷,3B\n,,",
        "No,Name,Class\n1,\"Ana\nSilva\",3B\n2,Борис Ли,3B\n3,李雷,3B",
        "Class list\nSpring 2026\n1 - Ana Silva\n(2) Борис Ли\n3: 李雷\nTotal: 3",
        "```text\n# pupils, spring\n// by age\nAna Silva\u{b}Борис Ли\u{2028}李雷\n```",
        "#,Name (required)\n1,Ana Silva\n2,Борис Ли\n3,李雷",
        "Ana\tSilva\nБорис\tЛи\n李\t雷",
        "sep=;\nRegister, spring;;;\nStudent;First name;Last name;Teacher\n7;Ana;Silva;Mr Roe\n\
         8;Борис;Ли;Mr Roe\n9;李;雷;Mr Roe",
        "| Ученик | Дом |\n|---|---|\n| Ana Silva | Red |\n| Борис Ли | Blue |\n| 李雷 | Red |",
    ] {
        assert_eq!(
            parse_class_list(list).unwrap().names,
            ["Ana Silva", "Борис Ли", "李雷"],
            "{list:?}"
        );
    }
}

#[track_caller]
fn assert_names(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let names = parse_class_list(text).map(|list| list.names.join("|"));
        assert_eq!(names.as_deref(), Ok(*expected), "{text:?}");
    }
}

#[test]
fn pupils_that_resemble_headings_titles_or_totals_are_kept() {
    assert_names(&[
        ("Ana\nAna\n\"Bo\nCy", "Ana|Ana|\"Bo|Cy"),
        ("Pupil 1\nPupil 2", "Pupil 1|Pupil 2"),
        ("Emma 1\nBo\nCy\nEmma 2", "Emma 1|Bo|Cy|Emma 2"),
        ("Ana (class rep)\nBo", "Ana (class rep)|Bo"),
        ("Ana - class rep\nBo", "Ana - class rep|Bo"),
        ("Ana (7)\nBo, \nCy 2019\nDee\nEli", "Ana (7)|Bo|Cy 2019|Dee|Eli"),
        ("Ana Ruiz 2019\nBo\nCy", "Ana Ruiz 2019|Bo|Cy"),
        ("Summer\nAutumn Winter\nBo", "Summer|Autumn Winter|Bo"),
        ("Anna Class\nList Bo\nMax Total", "Anna Class|List Bo|Max Total"),
        ("Ana\nStudent\nBo\nGirls:\nCy", "Ana|Student|Bo|Girls:|Cy"),
        ("Ana,Ruiz\nBo,Last\nCy,Student\nDee,Fox", "Ana Ruiz|Bo Last|Cy Student|Dee Fox"),
        ("Bo,Child\nAna,Ruiz", "Bo Child|Ana Ruiz"),
        ("Name,Note\nAna,\nBo,total beginner", "Ana|Bo"),
        ("No,Name\n1,Ana\nBo", "Ana|Bo"),
        ("#1 Ana\n#2 Bo", "Ana|Bo"),
        ("🐱\nBo ⭐", "🐱|Bo ⭐"),
        ("\"Ana\nBo\nCy\"", "Ana|Bo|Cy"),
        ("Ana, Bo, Cy,\nDee, Eli", "Ana|Bo|Cy|Dee|Eli"),
        ("Ana, Bo,\nCy, Dee,", "Ana|Bo|Cy|Dee"),
        ("Ana,Bo,\nCy,Dee", "Ana|Bo|Cy|Dee"),
    ]);
}

#[test]
fn header_selects_and_orders_name_columns() {
    assert_names(&[
        ("Last name,First name\nRuiz,Ana", "Ana Ruiz"),
        ("Surname,Name\nRuiz,Ana", "Ana Ruiz"),
        ("Name,Surname\nAna Ruiz,Ruiz", "Ana Ruiz"),
        ("Фамилия;Имя\nОрлова;Вера", "Орлова Вера"),
        ("姓,名\n李,雷", "李雷"),
        ("Ф.И.О. учащегося\nОрлова Вера", "Орлова Вера"),
        ("学生姓名,家长姓名\n李雷,李明", "李雷"),
        ("Child's name,Parent name\nAna,Rosa", "Ana"),
        ("Name (mother),Name\nRosa,Ana", "Ana"),
        ("Name,Pupil,Phone\nRosa,Ana,555", "Ana"),
        ("Student,Name\nS01,Ana", "Ana"),
        ("Student,Age\nAna,7", "Ana"),
        ("\tName\n1\tAna", "Ana"),
        ("Oak Primary\nTeacher:,Mr Roe\nName,Age\nAna,7", "Ana"),
        ("Mr Roe's class\nAna", "Ana"),
        ("Список 3Б класса\nВера", "Вера"),
    ]);
}

#[test]
fn skipped_lines_and_used_columns_are_reported() {
    let text = "Class 3B\n\nNo,Surname,First name\n1,Ruiz,Ana\n2,,\n# away\nTotal,1";
    let list = parse_class_list(text).unwrap();
    assert_eq!(list.columns, ["First name", "Surname"]);
    let skipped: Vec<_> = list.skipped_lines.iter().map(|(line, text)| (*line, &**text)).collect();
    let header = "No, Surname, First name";
    assert_eq!(skipped, [(1, "Class 3B"), (3, header), (5, "2"), (6, "# away"), (7, "Total, 1")]);
    assert_eq!(parse_class_list("1,Ana,Ruiz,3B\n2,Bo,Li,3B").unwrap().columns, ["2", "3"]);
    assert_eq!(parse_class_list("1. Ana\n2. Bo").unwrap().describe_parsing().count(), 0);
}

#[test]
fn invalid_lists_are_rejected_with_line_number() {
    let ambiguous = |line, value: &str| Error::AmbiguousName { line, value: value.into() };
    for (text, expected) in [
        ("Ana,Bo,Cy\nDee,Eli,Fay", ambiguous(1, "Ana, Bo, Cy")),
        ("Ana\nBo, Cy\nDee", ambiguous(2, "Bo, Cy")),
        ("Ana,Bo,\nCy,Dee,", ambiguous(1, "Ana, Bo")),
        ("Ana Ruiz, Bo Li\nCy Fox, Dee Wu", ambiguous(1, "Ana Ruiz, Bo Li")),
        ("李雷、韩梅\n王芳、张伟", ambiguous(1, "李雷, 韩梅")),
        ("Ana\nBo\nName\nCy", Error::LateHeader { line: 3, value: "Name".into() }),
        ("Child,Bo\nRuiz,Ana", Error::AmbiguousHeader { line: 1, value: "Child, Bo".into() }),
        ("Name,Name\nAna,Bo", Error::AmbiguousColumns { line: 1, value: "Name, Name".into() }),
        (&format!("Ana\n\n{}", "a".repeat(61)), Error::NameTooLong { line: 3, max: 60 }),
        ("Name\n\n", Error::NoNames),
        ("Class,Age\n3B,7", Error::NoNames),
        (&"Ana\n".repeat(501), Error::TooManyNames { max: 500 }),
    ] {
        assert_eq!(parse_class_list(text), Err(expected), "{text:?}");
    }
}

mod external {
    use std::fs;
    use std::path::PathBuf;

    use quadrille_studio::parse_class_list;

    /// A row's names are separated by `|`, and a remark may allow an error.
    #[test]
    #[ignore = "requires QUADRILLE_CASES"]
    fn typed_lists_give_expected_names() {
        let cases = std::env::var_os("QUADRILLE_CASES").expect("QUADRILLE_CASES must be set");
        let directory = PathBuf::from(cases).join("typed");
        let table = fs::read_to_string(directory.join("expected.tsv")).unwrap();
        let rows: Vec<_> =
            table.lines().filter_map(|row| row.split_once("\tmaze book --names\t")).collect();
        assert!(!rows.is_empty(), "expected.tsv has no class lists");
        for (file, expected) in rows {
            let (names, remark) = expected.rsplit_once(" (").unwrap_or((expected, ""));
            match parse_class_list(&fs::read_to_string(directory.join(file)).unwrap()) {
                Ok(list) => assert_eq!(list.names.join("|"), names, "{file}"),
                Err(error) => assert!(remark.contains("an error"), "{file}: {error}"),
            }
        }
    }
}
