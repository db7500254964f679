//! The other views of a position say what its board does.

use super::each_position;
use crate::match3::{Blocker, Place, Square, Swap, Tile};

fn layers(square: &Square, place: Place) -> u8 {
    square.blocker(place).map_or(0, Blocker::layers)
}

#[test]
fn observations_and_masks_say_what_the_board_does() {
    each_position(3, |game| {
        let (position, size) = (game.position(), game.position().level().size());
        let mut planes = vec![9; 6 * size.area()];
        position.write_observation(&mut planes).unwrap();
        for (index, square) in position.board().as_slice().iter().enumerate() {
            let color = square
                .tile
                .and_then(Tile::color)
                .map_or(0, |it| it as u8 + 1);
            let special = square.tile.and_then(Tile::special).map_or(0, |it| it as u8);
            let [under, filling, over, loose] = Place::ALL.map(|place| layers(square, place));
            let expected = [
                color,
                special,
                under,
                filling + loose,
                over,
                u8::from(!square.gap),
            ];
            assert!(planes[index..].iter().step_by(size.area()).eq(&expected));
        }
        assert!(position.write_observation(&mut planes[1..]).is_err());

        let (mut swaps, mut moves) = (vec![true; 2 * size.area()], vec![true; 3 * size.area()]);
        position.write_legal_mask(&mut swaps).unwrap();
        position.write_move_mask(&mut moves).unwrap();
        assert!(moves.starts_with(&swaps));
        for (index, legal) in moves.into_iter().enumerate() {
            let swap = Swap::from_move_index(size, index);
            assert_eq!(legal, swap.is_some_and(|swap| position.is_legal(swap)));
            assert_eq!(
                Swap::from_index(size, index),
                swap.filter(|swap| !swap.is_tap())
            );
            if let Some(swap) = swap {
                assert_eq!(swap.move_index(size), Some(index));
                assert_eq!(swap.index(size), (!swap.is_tap()).then_some(index));
            }
        }
        assert_eq!(Swap::from_move_index(size, 3 * size.area()), None);
    });
}

#[test]
fn the_layers_left_are_those_on_the_board() {
    each_position(9, |game| {
        let (position, board) = (game.position(), game.position().board());
        let mut breakable = 0;
        for rules in position.level().kinds() {
            let blockers = board
                .iter()
                .filter_map(|(_, it)| it.blocker(rules.kind.place()));
            let of_kind = blockers.filter(|blocker| blocker.kind == rules.kind);
            let layers: u32 = of_kind.map(|blocker| u32::from(blocker.layers)).sum();
            assert_eq!(position.blockers(rules.kind), layers);
            breakable += if rules.paints { 0 } else { u64::from(layers) };
        }
        let left = position.layers_left(None).map(|(_, layers)| layers);
        assert_eq!(left.sum::<u64>(), breakable);
    });
}
