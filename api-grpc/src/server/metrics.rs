//! Counts and times calls, and serves those figures and the game server's in Prometheus's format.

use std::fmt;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{Request, State};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use http::header::CONTENT_TYPE;
use huebox_core::server::GameServer;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric, text};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};
use tonic::{Code, Status};

const FORMAT: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// The limit of the first bucket of times, in seconds. Each is twice the last, up to about 8 s.
const SHORTEST_BUCKET: f64 = 0.00025;
const BUCKETS: u16 = 16;

type Labels = Vec<(&'static str, String)>;

/// The figures of calls. Its clones share them.
#[derive(Clone)]
pub(super) struct CallMetrics {
    calls: Family<Labels, Counter>,
    times: Family<Labels, Histogram>,
}

impl CallMetrics {
    pub(super) fn new() -> Self {
        let times =
            Family::<_, _>::new_with_constructor(|| Histogram::new(exponential_buckets(SHORTEST_BUCKET, 2.0, BUCKETS)));
        Self { calls: Family::default(), times }
    }

    /// Has the calls of some services counted.
    pub(super) fn count_calls_of(&self, services: Router) -> Router {
        services.route_layer(middleware::from_fn_with_state(self.clone(), count_call))
    }

    /// Returns the site that has the figures at `/metrics`.
    pub(super) fn site(&self, games: Arc<GameServer>) -> Router {
        let mut registry = Registry::with_prefix("huebox");
        registry.register("calls", "Calls that have been answered, or whose streams have opened", self.calls.clone());
        registry.register_with_unit("call_time", "How long that took", Unit::Seconds, self.times.clone());
        registry.register_collector(Box::new(GameFigures(games)));
        Router::new().route("/metrics", get(serve_figures)).with_state(Arc::new(registry))
    }
}

async fn count_call(State(metrics): State<CallMetrics>, request: Request, next: Next) -> Response {
    let path = request.uri().path().trim_start_matches('/').to_owned();
    let began = Instant::now();
    let response = next.run(request).await;
    // A call that fails at once has its status in its headers.
    let code = Status::from_header_map(response.headers()).map_or(Code::Ok, |status| status.code());
    // A caller can make up any number of methods, and each would be kept for ever.
    let method = ("method", if code == Code::Unimplemented { "unknown".to_owned() } else { path });
    metrics.calls.get_or_create(&vec![method.clone(), ("code", format!("{code:?}"))]).inc();
    metrics.times.get_or_create(&vec![method]).observe(began.elapsed().as_secs_f64());
    response
}

async fn serve_figures(State(registry): State<Arc<Registry>>) -> Response {
    let mut figures = String::new();
    match text::encode(&mut figures, &registry) {
        Ok(()) => ([(CONTENT_TYPE, FORMAT)], figures).into_response(),
        Err(_) => http::StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// Reads the game server's figures each time that they are asked for.
struct GameFigures(Arc<GameServer>);

impl Collector for GameFigures {
    fn encode(&self, mut encoder: DescriptorEncoder<'_>) -> fmt::Result {
        let figures = self.0.figures();
        for (name, help, value) in [
            ("plays_in_memory", "Plays that are in use", figures.plays_in_memory),
            ("players", "Players who have called lately, or have a stream open", figures.players),
            ("streams", "Open streams", figures.streams),
        ] {
            encode_one(&mut encoder, name, help, &ConstGauge::new(value as i64))?;
        }
        for (name, help, value) in [
            ("lines_stored", "Lines that have been added to logs", figures.lines_stored),
            ("replays", "Plays that have been replayed from the store", figures.replays),
            ("conflicts", "Writes that another server's came before", figures.conflicts),
            ("failed_writes", "Changes to plays that could not be stored", figures.failed_writes),
        ] {
            encode_one(&mut encoder, name, help, &ConstCounter::new(value))?;
        }
        Ok(())
    }
}

impl fmt::Debug for GameFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.figures().fmt(f)
    }
}

fn encode_one(encoder: &mut DescriptorEncoder<'_>, name: &str, help: &str, metric: &impl EncodeMetric) -> fmt::Result {
    metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
}
