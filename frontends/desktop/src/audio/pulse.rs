//! A kira backend that speaks PulseAudio's protocol, which PipeWire also serves, so that a build needs no C library.

use std::os::unix::net::UnixStream;
use std::time::Duration;

use huebox_sound::SAMPLE_RATE;
use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

const CHANNELS: u8 = 2;
const BYTES_IN_A_SAMPLE: usize = size_of::<f32>();
/// A frame is one sample for each channel.
const BYTES_IN_A_FRAME: usize = CHANNELS as usize * BYTES_IN_A_SAMPLE;
/// The server is to ask for sound in this many pieces for each latency. Each request wakes both it and this program.
const REQUESTS_IN_A_LATENCY: u32 = 4;
/// The length of the secret with which a client shows that it is the same user as the server.
const COOKIE_BYTES: usize = 256;

/// A connection to the sound server.
pub(super) struct Pulse {
    client: Client,
    latency: Duration,
    /// The stream plays for as long as it is kept.
    stream: Option<PlaybackStream>,
}

impl Backend for Pulse {
    /// How much sound the server is to hold ready.
    type Settings = Duration;
    type Error = ClientError;

    fn setup(latency: Duration, _buffer_size: usize) -> Result<(Self, u32), ClientError> {
        let socket_path = pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?;
        let socket = UnixStream::connect(socket_path)?;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let client = connect(socket, cookie)?;
        Ok((Self { client, latency, stream: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ClientError> {
        let mut mixer = Mixer { renderer, samples: Vec::new() };
        let source = (move |bytes: &mut [u8]| mixer.fill(bytes)).as_playback_source();
        let stream = pollster::block_on(self.client.create_playback_stream(stream_parameters(self.latency), source))?;
        self.stream = Some(stream);
        Ok(())
    }
}

fn connect(socket: UnixStream, cookie: Option<Vec<u8>>) -> Result<Client, ClientError> {
    // PipeWire makes no cookie and reads none, but hangs up unless it is sent one of the full length.
    let mut cookie = cookie.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    Client::new_unix(c"Huebox", socket, Some(cookie))
}

fn stream_parameters(latency: Duration) -> PlaybackStreamParams {
    let frames_held_ready = SAMPLE_RATE * latency.as_millis() as u32 / 1000;
    let target_length = frames_held_ready * BYTES_IN_A_FRAME as u32;
    let minimum_request_length = target_length / REQUESTS_IN_A_LATENCY;
    PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: CHANNELS, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr { target_length, minimum_request_length, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    }
}

/// Gives the server what kira has mixed, whenever it asks for more.
struct Mixer {
    renderer: Renderer,
    /// It is kept between calls only to save allocating it.
    samples: Vec<f32>,
}

impl Mixer {
    /// Fills a buffer with as many whole frames as fit, and returns how many bytes those take.
    fn fill(&mut self, buffer: &mut [u8]) -> usize {
        let frames = buffer.len() / BYTES_IN_A_FRAME;
        self.samples.resize(frames * usize::from(CHANNELS), 0.0);
        self.renderer.on_start_processing();
        self.renderer.process(&mut self.samples, CHANNELS.into());

        let (places, _) = buffer.as_chunks_mut::<BYTES_IN_A_SAMPLE>();
        for (place, sample) in places.iter_mut().zip(&self.samples) {
            *place = sample.to_le_bytes();
        }
        frames * BYTES_IN_A_FRAME
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use pulseaudio::protocol::{Command, MAX_VERSION, read_command_message};

    use super::*;

    /// Returns the cookie that a server is sent, given what the cookie's file holds.
    fn cookie_sent(cookie: Option<Vec<u8>>) -> Vec<u8> {
        let (client_end, server_end) = UnixStream::pair().unwrap();
        // Connecting waits for an answer that never comes, and fails when the server's end is dropped.
        std::thread::spawn(|| connect(client_end, cookie).is_ok());
        match read_command_message(&mut BufReader::new(server_end), MAX_VERSION).unwrap() {
            (_, Command::Auth(auth)) => auth.cookie,
            (_, other) => panic!("the first command is {other:?}"),
        }
    }

    #[test]
    fn a_cookie_of_the_full_length_is_sent_whether_or_not_there_is_one() {
        assert_eq!(cookie_sent(None), [0; 256]);
        assert_eq!(cookie_sent(Some(Vec::new())), [0; 256]);
        assert_eq!(cookie_sent(Some(vec![7; 256])), [7; 256]);
    }
}
