//! Card links: plain fields, sealed tokens, and everything that chat apps do to them.

use koi_card::*;
use koi_locales::Lang;

fn open(query: &str, fragment: &str) -> Content {
    Address::new(&format!("{query}{fragment}")).content()
}

fn card(fragment: &str) -> Result<Card, CardError> {
    Card::from_fields(&Fields::from_urlencoded(fragment))
}

fn random_fields(rng: &mut fastrand::Rng) -> Fields {
    const PIECES: [&str; 12] = [
        "a",
        "Z",
        " ",
        "&",
        "=",
        "#",
        "%",
        "\n",
        "\0",
        "福",
        "🧧",
        "</script>",
    ];
    let mut fields = Fields::default();
    for field in [
        Field::Id,
        Field::Title,
        Field::To,
        Field::Sender,
        Field::Prize,
        Field::Message,
        Field::Code,
    ] {
        let length = rng.usize(..40);
        let piece = |_| {
            if rng.bool() {
                PIECES[rng.usize(..12)].to_owned()
            } else {
                rng.char(..).to_string()
            }
        };
        let text: String = (0..length).map(piece).collect();
        if rng.bool() {
            fields.add(field, &text);
        }
    }
    fields.add(Field::Theme, Theme::NAMES[rng.usize(..6)].1);
    fields.add(Field::Koi, &rng.u32(..=500).to_string());
    fields
}

fn tokens(count: u64) -> impl Iterator<Item = (Fields, String)> {
    (0..count).map(|seed| {
        let fields = random_fields(&mut fastrand::Rng::with_seed(seed));
        let token = seal(&fields).unwrap();
        (fields, token)
    })
}

#[test]
fn any_card_survives_the_round_trip_in_a_token_that_ends_in_a_letter_or_digit() {
    for (fields, token) in tokens(500) {
        assert!(
            token
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        );
        assert!(token.ends_with(|last: char| last.is_ascii_alphanumeric()));
        assert_eq!(unseal(&token), Ok(fields));
    }
}

#[test]
fn no_token_has_over_200_characters_without_a_hyphen_but_for_its_checksum() {
    let mut rng = fastrand::Rng::with_seed(1);
    for length in (0..500).chain([5_000, 60_000]) {
        let picture: String = (0..length).map(|_| rng.alphanumeric()).collect();
        let fields = Fields::from_urlencoded(&format!("cover=data:,{picture}"));
        let token = seal(&fields).unwrap();
        let mut runs = token.rsplit('-').map(str::len);
        assert!(
            runs.next() <= Some(206) && runs.all(|run| run <= 200),
            "{token}"
        );
        assert_eq!(unseal(&token), Ok(fields));
    }
}

#[test]
fn a_token_can_be_padded_to_the_length_of_any_longer_one() {
    let short = Fields::from_urlencoded("to=Ann");
    for (_, longer) in tokens(300).filter(|(_, token)| token.len() >= seal(&short).unwrap().len()) {
        let padded = seal_padded(&short, longer.len()).unwrap();
        assert!(
            padded.len() == longer.len() && !padded.contains("AAAAAA"),
            "{padded}"
        );
        assert_eq!(unseal(&padded).as_ref(), Ok(&short));
    }
}

#[test]
fn text_that_a_chat_app_appends_changes_nothing() {
    for (fields, token) in tokens(30) {
        for tail in [
            "&from=singlemessage",
            "?from=timeline",
            ".",
            ")",
            "%29",
            "%E3%80%82",
            "。快看",
            "abc",
            "-",
            "#",
        ] {
            assert_eq!(
                unseal(&format!("{token}{tail}")).as_ref(),
                Ok(&fields),
                "{tail}"
            );
        }
    }
}

#[test]
fn every_cut_is_called_a_cut() {
    for (_, token) in tokens(30) {
        for end in 0..token.len() {
            for tail in ["", "&from=singlemessage", ").", "%E2%80%A6"] {
                assert_eq!(
                    unseal(&format!("{}{tail}", &token[..end])),
                    Err(CardError::Cut),
                    "{end} {tail}"
                );
            }
        }
    }
}

#[test]
fn every_changed_character_is_called_damage() {
    for (_, token) in tokens(30) {
        for index in 0..token.len() {
            for stray in ["A", "x", "-"]
                .into_iter()
                .filter(|&stray| stray != &token[index..=index])
            {
                let changed = format!("{}{stray}{}", &token[..index], &token[index + 1..]);
                assert_eq!(unseal(&changed), Err(CardError::Damaged), "{index}");
            }
        }
    }
}

#[test]
fn random_text_never_opens_as_a_card() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let text: String = (0..rng.usize(..60))
            .map(|_| {
                if rng.u8(..30) == 0 {
                    rng.char(..)
                } else {
                    rng.alphanumeric()
                }
            })
            .collect();
        assert!(unseal(&text).is_err(), "{text}");
    }
}

/// Links that people hold. They must open like this in every release.
#[test]
fn released_links_still_open() {
    let links = [
        (
            "AVMAsr0VAUoAtf8AazdRbTJ4WnD_AuWltuWltv8D5bCP576O_wTCpTg4OP8F5paw5bm05b-r5LmQ77yM6Lqr5L2T5YGl5bq377yB_xJ6aC1IYW5z_wXo0EM",
            "id=k7Qm2xZp&to=奶奶&sender=小美&prize=¥888&message=新年快乐，身体健康！&lang=zh-Hans",
        ),
        (
            "AYIA7Ek2HcxLCsIwFAVQBfH_X0FBnDYx0WLdgThw4AqCvDSFNHmYDMTNX8X54fQM-g9-taEpkvGEgZL7IlqL4e1-VRIjlzOnixDJRS7pbTr2JP50zN60AZOd1lVV15iK3_OhkkODWYiBMD-XJywOUmLZmfx0GitrfCKsNTZHhS0FfAEAbRcDCA",
            "id=a&title=Spring sale&prize=20%25 off&code=KOI20&link=https://shop.example/sale&theme=plain&cover=%23336699\
             &reward=/prize.png&frame=none&brush=8.5&threshold=100&game=match3&win=false&koi=3&seed=42&lang=en",
        ),
    ];
    for (token, fields) in links {
        assert_eq!(
            open("?card#", token),
            Content::Card(Box::new(card(fields).unwrap()))
        );
    }
}

#[test]
fn scratches_belong_to_an_id_and_to_what_lies_under_the_foil() {
    let scratches_id = |change: &str| {
        card(&format!("{change}&id=a&prize=Tea"))
            .unwrap()
            .scratches_id()
    };
    // Saved scratches are found by this value.
    assert_eq!(scratches_id("").as_deref(), Some("a#ae689de8"));
    for same in [
        "to=Ann",
        "sender=Bo",
        "lang=zh",
        "title=Hi",
        "theme=rain",
        "reward=%23036",
        "reward=blob:x",
        "seed=3",
    ] {
        assert_eq!(scratches_id(same), scratches_id(""), "{same}");
    }
    let others = "|id=b|prize=Cake|message=Hi|code=Hi|link=a.example|reward=a.png|game=match3|game=match3&win=0|game=match3&seed=3";
    let ids: Vec<_> = others.split('|').map(scratches_id).collect();
    assert_eq!(
        ids.iter().collect::<std::collections::HashSet<_>>().len(),
        ids.len()
    );
    assert_eq!(card("prize=Tea").unwrap().scratches_id(), None);
}

#[test]
fn limits_are_exact() {
    let with_message = |length| card(&format!("message={}", "福".repeat(length)));
    assert!(with_message(2000).is_ok());
    assert_eq!(with_message(2001), Err(CardError::TooLong(Field::Message)));
    assert_eq!(card("koi=500").unwrap().koi, Some(500));
    assert_eq!(card("koi=501"), Err(CardError::TooManyKoi));
    assert_eq!(card("koi=99999999999999999999"), Err(CardError::TooManyKoi));
    assert_eq!(unseal(&"A".repeat(65_537)), Err(CardError::Oversized));

    let mut rng = fastrand::Rng::with_seed(1);
    let mut fields = Fields::default();
    for field in [Field::Cover, Field::Reward] {
        fields.add(
            field,
            &format!(
                "data:,{}",
                (0..50_000).map(|_| rng.alphanumeric()).collect::<String>()
            ),
        );
    }
    assert_eq!(seal(&fields), Err(CardError::Oversized));
}

#[test]
fn the_address_chooses_what_is_shown() {
    let (fields, token) = tokens(1).next().unwrap();
    let sealed = Content::Card(Box::new(Card::from_fields(&fields).unwrap()));
    for query in [
        "?card",
        "?card=&from=groupmessage",
        "?card?from=timeline",
        "?embed&card",
        "",
        "?from=x",
    ] {
        assert_eq!(open(query, &format!("#{token}")), sealed, "{query}");
    }
    for (query, fragment) in [
        ("?card", ""),
        ("?card", "#"),
        ("?card&embed", ""),
        ("?card", "#&from=x"),
    ] {
        assert_eq!(open(query, fragment), Content::Unreadable(CardError::Cut));
    }
    assert_eq!(open("", ""), Content::Sample);
    assert_eq!(open("?from=x", "#from=y"), Content::Sample);
    assert_eq!(open("?embed", ""), Content::Waiting);
}

#[test]
fn plain_fields_have_defaults_and_the_first_of_a_key_wins() {
    let card = card("prize=Tea+for%20two&prize=other&from=x&colour=red&brush=&theme=").unwrap();
    assert_eq!(card.prize, "Tea for two");
    assert_eq!(
        (card.theme, card.cover, card.reward, card.framed),
        (Theme::NewYear, None, Reward::Pond, true)
    );
    assert_eq!(
        (
            card.brush_percent,
            card.threshold_percent,
            card.game,
            card.win
        ),
        (12.0, None, Game::Single, true)
    );
}

#[test]
fn values_are_read_as_people_type_them() {
    let typed = card(
        "theme=+Mid-Autumn&cover=#F80&reward=00ff7f&threshold=62.5%25&lang=zh_TW&link=shop.example/a&win=No",
    )
    .unwrap();
    assert_eq!(
        (typed.theme, typed.cover, typed.reward),
        (
            Theme::MidAutumn,
            Some(Cover::Color(0xff8800)),
            Reward::Color(0x00ff7f)
        )
    );
    assert_eq!(
        (typed.threshold_percent, typed.lang, typed.win),
        (Some(62.5), Some(Lang::TraditionalChinese), false)
    );
    assert_eq!(typed.link.as_deref(), Some("https://shop.example/a"));
    assert_eq!(
        card("cover=Silver").unwrap().cover,
        Some(Cover::Foil(Metal::Silver))
    );
    assert_eq!(
        card("cover=art/foil.png").unwrap().cover,
        Some(Cover::Picture("art/foil.png".to_owned()))
    );
    assert_eq!(Lang::from_tag("zh-Hans-HK"), Some(Lang::SimplifiedChinese));
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let bad_values = [
        "theme=halloween",
        "cover=glod",
        "cover=javascript:alert(1).png",
        "reward=%23ggg",
        "frame=wood",
        "brush=0",
        "brush=abc",
        "threshold=101",
        "threshold=-5",
        "threshold=NaN",
        "game=poker",
        "win=perhaps",
        "koi=-1",
        "koi=2.5",
        "foil=green",
        "accent=%2312",
        "opens=tomorrow",
        "ends=2027-02-30",
        "logo=javascript:alert(1)",
        "link=javascript:alert(1)",
        "link=%20JaVa%09Script:alert(1)//x.y",
        "link=data:text/html,x",
        "link=https://",
        "link=//x.y",
    ];
    for pair in bad_values {
        let field = Field::named(pair.split('=').next().unwrap()).unwrap();
        assert_eq!(card(pair), Err(CardError::BadValue(field)), "{pair}");
    }
}

#[test]
fn an_emblem_is_four_characters_as_a_reader_counts_them_and_a_hint_forty() {
    for emblem in ["福", "A%26B", "生日快乐", "🇭🇰🇲🇴👨‍👩‍👧é", "+80++++"]
    {
        assert!(card(&format!("emblem={emblem}")).is_ok(), "{emblem}");
    }
    assert!(card(&format!("hint={}", "刮".repeat(40))).is_ok());
    for (fields, message) in [
        (
            "emblem=HAPPY".to_owned(),
            "“emblem” is too long: the limit is 4 ",
        ),
        (
            format!("hint={}", "x".repeat(41)),
            "“hint” is too long: the limit is 40 ",
        ),
    ] {
        assert!(card(&fields).unwrap_err().to_string().contains(message));
    }
}
