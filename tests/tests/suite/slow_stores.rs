//! The local arcade never waits for a store that is slow.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Waker;

use huebox_core::log::Assist;
use huebox_core::ports::{
    Arcade, Command, Failure, Reply, SaveId, Snapshot, Store, StoreAnswer, StoreJob, StoreQueue, Ticket,
};
use huebox_core::{MemoryStore, Millis, Seat, StoreWorker};

use crate::local_client::{LocalClient, snapshot_in, start_command};

/// A queue whose jobs are done only when the test says so. Its clones share the jobs.
#[derive(Clone)]
struct HeldQueue(Rc<RefCell<Held>>);

struct Held {
    worker: StoreWorker<MemoryStore>,
    jobs: Vec<StoreJob>,
    answers: VecDeque<StoreAnswer>,
}

impl HeldQueue {
    fn new(store: MemoryStore) -> Self {
        let held = Held { worker: StoreWorker::new(store), jobs: Vec::new(), answers: VecDeque::new() };
        Self(Rc::new(RefCell::new(held)))
    }

    fn do_the_jobs(&self) {
        let mut held = self.0.borrow_mut();
        for job in std::mem::take(&mut held.jobs) {
            let answer = held.worker.accept(job);
            held.answers.extend(answer);
            held.worker.write_what_is_missing();
        }
    }
}

impl StoreQueue for HeldQueue {
    fn push(&mut self, job: StoreJob) {
        self.0.borrow_mut().jobs.push(job);
    }

    fn next_answer(&mut self) -> Option<StoreAnswer> {
        self.0.borrow_mut().answers.pop_front()
    }

    fn next_failure(&mut self) -> Option<Failure> {
        self.0.borrow_mut().worker.take_new_failure()
    }

    fn wake_with(&mut self, _waker: Waker) {}
}

fn start_through(queue: &HeldQueue, client: &mut LocalClient, words: &str) -> Snapshot {
    let ticket = client.service.submit(start_command(words));
    queue.do_the_jobs();
    snapshot_in(client.poll_for(Some(ticket)).unwrap())
}

#[test]
fn an_action_a_hint_an_undo_and_a_pause_are_answered_by_the_next_poll_while_the_store_does_nothing() {
    let store = MemoryStore::default();
    let queue = HeldQueue::new(store.clone());
    let mut client = LocalClient::with_store_queue(queue.clone());
    let started = start_through(&queue, &mut client, "switch classic");
    let play = started.play;

    let commands = [
        client.any_move(&started),
        Command::Assist { play, seat: Seat::FIRST, assist: Assist::Hint },
        Command::Assist { play, seat: Seat::FIRST, assist: Assist::Undo },
        Command::Pause(play),
    ];
    for command in commands {
        let ticket = client.service.submit(command);
        let update = client.service.poll().unwrap();
        assert_eq!(update.ticket, Some(ticket));
        assert!(matches!(update.reply, Reply::Play(_)), "{update:?}");
    }

    assert!(store.load(SaveId(1)).is_err());
    queue.do_the_jobs();
    assert_eq!(store.load(SaveId(1)).unwrap().lines.len(), 3);
}

#[test]
fn no_answer_overtakes_one_that_waits_for_the_store() {
    let queue = HeldQueue::new(MemoryStore::default());
    let mut client = LocalClient::with_store_queue(queue.clone());
    let started = start_through(&queue, &mut client, "match3 moves");

    let commands = [Command::Overview, client.any_move(&started), Command::Overview, Command::Close(started.play)];
    let mut submitted = Vec::new();
    for command in commands {
        submitted.push(client.service.submit(command));
    }
    assert_eq!(client.service.poll(), None);

    queue.do_the_jobs();
    let mut answered: Vec<Ticket> = Vec::new();
    let mut plays_waiting = Vec::new();
    while let Some(update) = client.service.poll() {
        answered.push(update.ticket.unwrap());
        if let Reply::Overview(overview) = update.reply {
            plays_waiting.push(overview.waiting.len());
        }
    }
    assert_eq!(answered, submitted);
    assert_eq!(plays_waiting, [0, 1], "each overview has just the moves that were made before it");
}

#[test]
fn a_frontend_is_asked_to_poll_for_an_answer_only_until_it_gives_a_waker() {
    let mut client = LocalClient::with_store_queue(HeldQueue::new(MemoryStore::default()));
    assert_eq!(client.service.idle_for(), None);
    client.service.submit(Command::Overview);
    assert!(client.service.idle_for().is_some_and(|wait| wait > Millis::ZERO));
    client.service.wake_with(Waker::noop().clone());
    assert_eq!(client.service.idle_for(), None);
}
