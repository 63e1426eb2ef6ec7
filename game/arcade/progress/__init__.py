"""What has been played: records, the collection, medals and trophies."""
