lasting parcel: {extends: parcel, mailable: lasting parcel}
