//! Every kind of picture, at the density that a phone's card bakes it.

use crate::art::Painting;
use crate::art::animals::{Animal, Fin, Koi, Variety};
use crate::art::foil::{Metal, Motif, foil};
use crate::art::scenery::{Layout, Scenery, Season, caustic_tile};
use glam::vec2;

/// Each with its name in the three languages, and its pixels for a unit.
pub fn pictures() -> Vec<([&'static str; 3], Painting, f32)> {
    use Animal::*;
    use Scenery::*;
    let size = vec2(360.0, 540.0);
    let layout = Layout::new(size, 8, Season::Spring);
    let mut pictures = vec![
        (["Foil", "涂层", "塗層"], foil(size, Metal::Gold, Motif::Koi), 2.0),
        (["Bed", "池底", "池底"], layout.bed(), 1.6),
        (["Mask", "遮罩", "遮罩"], layout.mask(), 0.75),
        (["Caustics", "焦散", "焦散"], caustic_tile(), 256.0),
    ];
    let koi = |variety| KoiBody(Koi { variety, seed: 8 });
    let animals = [
        (["Kohaku", "红白", "紅白"], koi(Variety::Kohaku)),
        (["Showa", "昭和三色", "昭和三色"], koi(Variety::Showa)),
        (["Ogon", "山吹黄金", "山吹黃金"], koi(Variety::YamabukiOgon)),
        (["Pectoral fin", "胸鳍", "胸鰭"], Fin(self::Fin::Pectoral)),
        (["Tail", "尾鳍", "尾鰭"], Fin(self::Fin::Tail)),
        (["Long tail", "长尾鳍", "長尾鰭"], Fin(self::Fin::LongTail)),
        (["Koi shadow", "鱼影", "魚影"], KoiShadow(1)),
        (["Turtle shell", "龟壳", "龜殼"], TurtleShell(8)),
        (["Turtle head", "乌龟的头", "烏龜的頭"], TurtleHead),
        (["Turtle leg", "乌龟的腿", "烏龜的腿"], TurtleForeleg),
        (["Crab", "螃蟹", "螃蟹"], CrabBody),
        (["Butterfly wing", "蝴蝶翅膀", "蝴蝶翅膀"], ButterflyWing(0)),
        (["Dragonfly wing", "蜻蜓翅膀", "蜻蜓翅膀"], DragonflyWing),
        (["Firefly", "萤火虫", "螢火蟲"], Firefly),
    ];
    pictures.extend(animals.map(|(name, animal)| (name, animal.painting(), 3.5)));
    let scenery = [
        (["Rock", "石头", "石頭"], layout.features[0].sprite),
        (["Lily pad", "莲叶", "蓮葉"], LilyPad { seed: 8, season: Season::Spring }),
        (["Lotus", "荷花", "荷花"], Lotus { seed: 8 }),
        (["Lantern", "灯笼", "燈籠"], Lantern),
        (["Moon", "月亮", "月亮"], Moon),
        (["Blossom", "梅花", "梅花"], PlumBlossom),
        (["Coin", "铜钱", "銅錢"], Coin),
    ];
    pictures.extend(scenery.map(|(name, scenery)| (name, scenery.painting(), 2.5)));
    pictures
}
