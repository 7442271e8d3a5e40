//! A kira backend that speaks PulseAudio's protocol, which PipeWire also serves, so that a build needs no C library.

use std::os::unix::net::UnixStream;

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

use super::synth::RATE;

const FRAME_BYTES: usize = 2 * size_of::<f32>();
/// The server's default is two seconds, which is far too late for a click.
const LATENCY_MILLIS: u32 = 40;
const COOKIE_BYTES: usize = 256;

pub(super) struct Pulse {
    client: Client,
    /// Kept so that it goes on playing.
    _stream: Option<PlaybackStream>,
}

impl Backend for Pulse {
    type Settings = ();
    type Error = ClientError;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), ClientError> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?)?;
        let client = connect(socket, pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok()))?;
        Ok((Self { client, _stream: None }, RATE))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), ClientError> {
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: RATE / 1000 * LATENCY_MILLIS * FRAME_BYTES as u32,
                ..Default::default()
            },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let mut samples = Vec::new();
        let fill = move |bytes: &mut [u8]| {
            samples.resize(bytes.len() / FRAME_BYTES * 2, 0.0);
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            bytes.as_chunks_mut().0.iter_mut().zip(&samples).for_each(|(bytes, sample)| *bytes = sample.to_le_bytes());
            samples.len() * size_of::<f32>()
        };
        self._stream = Some(pollster::block_on(self.client.create_playback_stream(params, fill.as_playback_source()))?);
        Ok(())
    }
}

/// PipeWire makes no cookie and reads none, but hangs up unless it is sent one of the full length.
fn connect(socket: UnixStream, cookie: Option<Vec<u8>>) -> Result<Client, ClientError> {
    let mut cookie = cookie.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    Client::new_unix(c"Huebox", socket, Some(cookie))
}

#[cfg(test)]
mod tests {
    use pulseaudio::protocol::{Command, MAX_VERSION, read_command_message};

    use super::*;

    #[test]
    fn a_cookie_of_the_full_length_is_sent_whether_or_not_there_is_one() {
        for (cookie, expected) in [(None, [0; 256]), (Some(vec![]), [0; 256]), (Some(vec![7; 256]), [7; 256])] {
            let (ours, servers) = UnixStream::pair().unwrap();
            std::thread::spawn(|| connect(ours, cookie).map(drop));
            let (_, command) = read_command_message(&mut std::io::BufReader::new(servers), MAX_VERSION).unwrap();
            assert!(matches!(command, Command::Auth(auth) if auth.cookie == expected));
        }
    }
}
