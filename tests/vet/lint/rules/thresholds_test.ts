import { assertFires } from "../kit.ts";

Deno.test("a draw of NumPy's is high where a fixed number decides on it, and not on its shape or on rounding", async () => {
  await assertFires(
    "unseeded-random",
    "test_a.py",
    `import numpy as np
def test_luck():
    x = np.random.randn(100) # !
    mean = x.mean()
    assert abs(mean) < 0.1
    assert np.random.rand(9).mean() == pytest.approx(0.5, abs=0.1) # !
    np.testing.assert_allclose(np.random.rand(9).mean(), 0.5, atol=0.1) # !
    self.assertEqual(np.random.randint(2), 1) # !
    self.assertTrue(np.random.default_rng().random() < 0.9) # !
    if np.random.rand() > .5: # !
        f()
def test_property():
    x = np.random.randint(9, size=(3, 4))
    x = x + 1
    assert f(x).ndim == 2 and len(f(x)) == 3
    assert np.abs(inverse(f(x)) - x).max() < 1e-9
    mask = np.random.rand(3) > 0.5
    assert imag(np.random.rand()) == 0
    assert_equal(imag(np.random.rand()), 0)`,
    "high",
  );
});
