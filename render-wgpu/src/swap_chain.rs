//! Gets the next image to draw on from a swap chain, which the system may outdate or take away at any time.

use crate::error::RenderError;

/// A chain that is still broken after being mended once is left until the next frame.
const TRIES_IN_A_FRAME: u32 = 2;

/// What [`acquire`] needs of a swap chain. It is a trait so that a test can play the part of a failing system.
pub(crate) trait SwapChain {
    type Image;

    /// Returns the size that the chain is configured for, or `None` if it must be configured before the next image.
    fn configured_size(&self) -> Option<[u32; 2]>;

    fn configure(&mut self, size: [u32; 2]) -> Result<(), RenderError>;

    /// Notes that the chain must be configured again, even for the same size.
    fn forget_configuration(&mut self);

    /// Makes the chain afresh, after the system has taken it away.
    fn recreate(&mut self) -> Result<(), RenderError>;

    fn next_image(&mut self) -> NextImage<Self::Image>;
}

/// A swap chain's answer when it is asked for an image.
#[derive(Clone, Copy)]
pub(crate) enum NextImage<Image> {
    Good(Image),
    /// The image can be shown, but the chain no longer suits its window.
    Suboptimal(Image),
    /// The chain must be configured again.
    Outdated,
    /// The chain must be made afresh.
    Lost,
    /// Nothing is wrong, but there is no image for now.
    Busy,
}

/// Returns the image to draw on, after mending the chain if need be, or `None` if there is none for now.
pub(crate) fn acquire<C: SwapChain>(chain: &mut C, size: [u32; 2]) -> Result<Option<C::Image>, RenderError> {
    if size.contains(&0) {
        return Ok(None);
    }
    for _ in 0..TRIES_IN_A_FRAME {
        if chain.configured_size() != Some(size) {
            chain.configure(size)?;
        }
        match chain.next_image() {
            NextImage::Good(image) => return Ok(Some(image)),
            NextImage::Busy => return Ok(None),
            NextImage::Suboptimal(image) => {
                chain.forget_configuration();
                return Ok(Some(image));
            }
            NextImage::Outdated => chain.forget_configuration(),
            NextImage::Lost => {
                chain.recreate()?;
                chain.forget_configuration();
            }
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: [u32; 2] = [8, 8];

    /// A chain that answers with some faults and then with good images, and notes what it is asked.
    struct FaultyChain {
        size: Option<[u32; 2]>,
        faults: Vec<NextImage<()>>,
        calls: Vec<&'static str>,
    }

    impl FaultyChain {
        fn new(faults: &[NextImage<()>]) -> Self {
            Self { size: Some(SIZE), faults: faults.to_vec(), calls: Vec::new() }
        }

        fn gives_image(&mut self, size: [u32; 2]) -> bool {
            acquire(self, size).unwrap().is_some()
        }
    }

    impl SwapChain for FaultyChain {
        type Image = ();

        fn configured_size(&self) -> Option<[u32; 2]> {
            self.size
        }

        fn configure(&mut self, size: [u32; 2]) -> Result<(), RenderError> {
            self.calls.push("configure");
            self.size = Some(size);
            Ok(())
        }

        fn forget_configuration(&mut self) {
            self.size = None;
        }

        fn recreate(&mut self) -> Result<(), RenderError> {
            self.calls.push("recreate");
            Ok(())
        }

        fn next_image(&mut self) -> NextImage<()> {
            self.calls.push("next");
            self.faults.pop().unwrap_or(NextImage::Good(()))
        }
    }

    #[test]
    fn a_chain_is_configured_for_any_new_size_but_zero() {
        let mut chain = FaultyChain::new(&[]);
        assert!(!chain.gives_image([0, 8]));
        assert!(chain.calls.is_empty());
        assert!(chain.gives_image([9, 8]));
        assert_eq!(chain.calls, ["configure", "next"]);
    }

    #[test]
    fn an_outdated_or_lost_chain_is_mended_within_the_frame() {
        let mut outdated = FaultyChain::new(&[NextImage::Outdated]);
        assert!(outdated.gives_image(SIZE));
        assert_eq!(outdated.calls, ["next", "configure", "next"]);

        let mut lost = FaultyChain::new(&[NextImage::Lost]);
        assert!(lost.gives_image(SIZE));
        assert_eq!(lost.calls, ["next", "recreate", "configure", "next"]);
    }

    #[test]
    fn a_suboptimal_image_is_shown_and_the_chain_is_configured_before_the_next() {
        let mut chain = FaultyChain::new(&[NextImage::Suboptimal(())]);
        for _ in 0..3 {
            assert!(chain.gives_image(SIZE));
        }
        assert_eq!(chain.calls, ["next", "configure", "next", "next"]);
    }

    #[test]
    fn a_chain_that_stays_broken_or_busy_costs_a_frame_and_no_loop() {
        let mut broken = FaultyChain::new(&[NextImage::Lost; 9]);
        assert!(!broken.gives_image(SIZE));
        assert_eq!(broken.calls, ["next", "recreate", "configure", "next", "recreate"]);

        let mut busy = FaultyChain::new(&[NextImage::Busy]);
        assert!(!busy.gives_image(SIZE));
        assert_eq!(busy.calls, ["next"]);
    }
}
