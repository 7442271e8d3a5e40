//! The database in the browser, which is a table of texts by their keys.

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, KeyRange, Query, Transaction, TransactionMode, TransactionResult};
use wasm_bindgen::JsValue;

use crate::store::RowChanges;

const VERSION: u32 = 1;
const TABLE: &str = "plays";

/// An open database. Each of its errors is a cause that a player can be told.
pub struct IndexedDb {
    database: Database,
}

impl IndexedDb {
    /// Opens a database, and makes it if it is not there.
    pub async fn open(name: &str) -> Result<Self, String> {
        let builder = DatabaseBuilder::new(name).version(VERSION).add_object_store(ObjectStoreBuilder::new(TABLE));
        let database = builder.build().await.map_err(|_| "the browser does not let this site store anything")?;
        Ok(Self { database })
    }

    /// Begins a change at once, so that it is made even if the page goes. The future says what came of it.
    pub fn write(&self, change: &RowChanges) -> impl Future<Output = Result<(), String>> + use<> {
        let begun = self.begin(change).map(IntoFuture::into_future);
        async move {
            match begun.map_err(cause)?.await.map_err(cause)? {
                TransactionResult::Committed => Ok(()),
                // The only thing that aborts a transaction with no error in any request is a failure to store it.
                TransactionResult::Aborted => Err("the browser's storage is full".to_owned()),
            }
        }
    }

    /// Returns the key and the text of every row from the first that is not known on. Those are the newest.
    pub(crate) async fn read_unknown(&self, is_known: impl Fn(&str) -> bool) -> Result<Vec<(String, String)>, String> {
        self.read_from_first_unknown(is_known).await.map_err(cause)
    }

    fn begin(&self, change: &RowChanges) -> Result<Transaction, idb::Error> {
        let transaction = self.database.transaction(&[TABLE], TransactionMode::ReadWrite)?;
        let table = transaction.object_store(TABLE)?;
        for (key, text) in &change.added {
            table.put(&text.into(), Some(&key.into()))?;
        }
        for key in &change.deleted {
            table.delete(JsValue::from(key))?;
        }
        transaction.commit()
    }

    async fn read_from_first_unknown(
        &self,
        is_known: impl Fn(&str) -> bool,
    ) -> Result<Vec<(String, String)>, idb::Error> {
        let transaction = self.database.transaction(&[TABLE], TransactionMode::ReadOnly)?;
        let table = transaction.object_store(TABLE)?;
        let keys = table.get_all_keys(None, None)?.await?;
        let keys: Vec<String> = keys.iter().map(text_of).skip_while(|key| is_known(key)).collect();
        let Some(first) = keys.first() else {
            return Ok(Vec::new());
        };
        let from_first = Query::KeyRange(KeyRange::lower_bound(&first.into(), None)?);
        let texts = table.get_all(Some(from_first), None)?.await?;
        Ok(keys.into_iter().zip(texts.iter().map(text_of)).collect())
    }
}

fn text_of(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn cause(error: idb::Error) -> String {
    match error {
        idb::Error::DomException(exception) if exception.name() == "QuotaExceededError" => {
            "the browser's storage is full".to_owned()
        }
        other => format!("the browser's storage has failed ({other})"),
    }
}
