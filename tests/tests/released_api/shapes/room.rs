//! Compiles only while the released types of Kromatika's rooms keep their shape.

use std::fmt::{Debug, Display};
use std::sync::Arc;

use huebox_core::games::kromatika::Land;
use huebox_core::games::kromatika::room::{Event, Pick, Point, Scene, Thing, View};
use huebox_core::{Millis, Status};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(Pick: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(View: Clone, Debug, PartialEq, Serialize, Display, Send, Sync);
implements!(Event: Clone, Debug, PartialEq, Send, Sync);
implements!(Scene: PartialEq, Debug, Send, Sync);
implements!(Thing: Clone, Send, Sync);

fn pick(value: Pick) -> Pick {
    Pick {
        point: typed::<Point>(value.point),
        object: typed::<Option<String>>(value.object),
        radius: typed::<u32>(value.radius),
    }
}

fn view(value: View) {
    typed::<Land>(value.land);
    typed::<u8>(value.room);
    typed::<Vec<&'static str>>(value.list);
    typed::<Vec<&'static str>>(value.found);
    typed::<u8>(value.hints);
    typed::<Option<Point>>(value.hinted);
    typed::<Option<Millis>>(value.time_left);
    typed::<Status>(value.status);
    typed::<u64>(value.score);
    typed::<Arc<Scene>>(value.scene);
    typed::<Vec<usize>>(value.coloured);
}

fn event(value: Event) -> Event {
    match value {
        Event::Found { name, point } => {
            Event::Found { name: typed::<&'static str>(name), point: typed::<Point>(point) }
        }
        Event::Missed { point } => Event::Missed { point: typed::<Point>(point) },
        Event::Penalised(inner) => Event::Penalised(typed::<Millis>(inner)),
        Event::Hinted => Event::Hinted,
        Event::TimeUp => Event::TimeUp,
        added_later => added_later,
    }
}

fn scene(value: Scene) -> Scene {
    Scene { picture: typed::<&'static _>(value.picture), things: typed::<Vec<Thing>>(value.things) }
}

fn thing(value: Thing) {
    typed::<&'static _>(value.picture);
    typed::<usize>(value.part);
    typed::<Point>(value.at);
    typed::<i32>(value.scale);
}
