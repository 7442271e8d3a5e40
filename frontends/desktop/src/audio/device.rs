//! Opens a stream to the system's sound device.

use std::time::Duration;

#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Output;
use kira::{AudioManager, AudioManagerSettings};

#[cfg(target_os = "linux")]
use super::pulse::Pulse as Output;

/// An open stream, with a mixer. It is closed when this is dropped.
pub(super) type Device = AudioManager<Output>;

/// Opens a stream that holds `latency` of sound ready, if the system has a device.
pub(super) fn open_device(latency: Duration) -> Option<Device> {
    match AudioManager::new(settings(latency)) {
        Ok(device) => Some(device),
        Err(error) => {
            tracing::info!("no sound: {error}");
            None
        }
    }
}

#[cfg(target_os = "linux")]
fn settings(latency: Duration) -> AudioManagerSettings<Output> {
    AudioManagerSettings { backend_settings: latency, ..AudioManagerSettings::default() }
}

/// Other systems choose the latency themselves.
#[cfg(not(target_os = "linux"))]
fn settings(_latency: Duration) -> AudioManagerSettings<Output> {
    AudioManagerSettings::default()
}
