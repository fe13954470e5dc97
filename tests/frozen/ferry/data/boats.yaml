heron: {hull: barge, crates: 5}
