//! A kira backend that speaks PulseAudio's protocol, which PipeWire also serves, so that a build needs no C library.

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

use super::synth::RATE;

const FRAME_BYTES: usize = 2 * size_of::<f32>();
/// The server's default is two seconds, which is far too late for a click.
const LATENCY_MILLIS: u32 = 40;

pub(super) struct Pulse {
    client: Client,
    /// Kept so that it goes on playing.
    _stream: Option<PlaybackStream>,
}

impl Backend for Pulse {
    type Settings = ();
    type Error = ClientError;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), ClientError> {
        Ok((Self { client: Client::from_env(c"Huebox")?, _stream: None }, RATE))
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
