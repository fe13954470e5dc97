mail: {guard: 16}
