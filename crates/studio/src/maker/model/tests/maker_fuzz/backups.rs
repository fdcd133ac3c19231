//! A batch's backup.

use crate::mutation::*;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use koi_maker_model::*;

const BACKUP: &str = include_str!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../../../../tests/fixtures/backup-1.txt"
));

/// With a right checksum, as someone who has read the format would write it.
fn backup_holding(json: &[u8]) -> String {
    let checked = format!(
        "1.{}",
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json, 1))
    );
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(checked.as_bytes());
    format!("koi-batch.{checked}.{sum:08x}")
}

#[test]
fn a_mangled_backup_is_refused_or_gives_the_same_batch() {
    let batch = Batch::from_backup(BACKUP).unwrap();
    for mut rng in rounds(10_000) {
        let text = mutated(&mut rng, BACKUP);
        assert!(
            Batch::from_backup(&text)
                .ok()
                .is_none_or(|read| read == batch),
            "{text}"
        );
    }
}

#[test]
fn a_forged_backup_gives_only_web_links_and_can_be_saved_again() {
    let json = serde_json::to_string(&Batch::from_backup(BACKUP).unwrap()).unwrap();
    let mut opened = 0;
    for mut rng in rounds(2_000) {
        let json = mutated(&mut rng, &json);
        let Ok(batch) = Batch::from_backup(&backup_holding(json.as_bytes())) else {
            continue;
        };
        for card in &batch.cards {
            let link = batch.site.link(&card.token);
            let is_web = ["http://", "https://"]
                .iter()
                .any(|scheme| link.to_lowercase().starts_with(scheme));
            assert!(
                is_web && !link.contains(['"', '<', ' ', '\n']) && link.matches('#').count() == 1,
                "{link}"
            );
            assert!(
                card.renamed("Mei")
                    .ok()
                    .is_none_or(|renamed| renamed.amount == card.amount),
                "{json}"
            );
        }
        let rows = csv::Reader::from_reader(&batch.to_csv([""; 8])[..])
            .records()
            .map(Result::unwrap)
            .count();
        assert_eq!(
            (rows, Batch::from_backup(&batch.to_backup())),
            (batch.cards.len(), Ok(batch)),
            "{json}"
        );
        opened += 1;
    }
    assert!(opened > 100);
}
