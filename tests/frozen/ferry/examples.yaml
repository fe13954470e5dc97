dragged_down:
  character: marl
  let: {speed: pace}
  expect: {speed: 12}
  text: Under his millstone, Marl wades at {{ speed }}.
