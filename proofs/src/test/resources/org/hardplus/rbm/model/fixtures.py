"""Writes the model files of ModelFileTest into this folder. Needs numpy, scipy and h5py."""
import os

import h5py
import numpy as np
import scipy.io

os.chdir(os.path.dirname(os.path.abspath(__file__)))
W = np.array([[1, 2, -0.25], [-3, 0.5, 4]])  # hidden x visible
c = np.array([0.5, -1, 2])
b = np.array([0.25, 1])


def sklearn(W=W, c=c, b=b, **more):
    return dict(components_=W, intercept_visible_=c, intercept_hidden_=b, **more)


np.savez("fortran.npz", **sklearn(np.asfortranarray(W), note=np.array([{}]), title="RBM"))
np.savez_compressed("compressed.npz", W=W.astype(">f4"), v_bias=c.astype("<f2")[None], h_bias=b.astype(">f8")[:, None])
np.savez("nan.npz", **sklearn(np.where(W == 4, np.nan, W)))
np.savez("infinite.npz", **sklearn(b=np.array([0, -np.inf], "f2")))
np.savez("objects.npz", **sklearn(W.astype(object)))
np.savez("complex.npz", **sklearn(W.astype(complex)))

# Each group holds the extremes of one type, as the weights of a 1 x 3 model.
TYPES = "i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8".split()


def extremes(code):
    if code[0] == "f":
        kind = np.finfo(code)
        return np.array([[kind.min, np.nextafter(kind.dtype.type(0), kind.dtype.type(1)), 2]], code)
    return np.array([[np.iinfo(code).min, np.iinfo(code).max, 2]], code)


ORDERED = {code + name: extremes(code).astype(mark + code) for code in TYPES for name, mark in [("le", "<"), ("be", ">")]}
np.savez_compressed("types.npz", **ORDERED)
with h5py.File("types.h5", "w", libver="latest") as file:
    file.update(ORDERED)
scipy.io.savemat("types.mat", {code + "le": extremes(code) for code in TYPES if code != "f2"}, do_compression=True)

matlab = dict(vishid=W.T, visbiases=c[None], hidbiases=b[None])
scipy.io.savemat("struct.mat", dict(rbm=matlab, title="RBM"), do_compression=True)
with h5py.File("v73.mat", "w", userblock_size=512) as file:
    file.update({name: array.T for name, array in matlab.items()})
with open("v73.mat", "r+b") as file:
    file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")

with h5py.File("checkpoints.h5", "w", libver="latest") as file:
    for update, scale in [(2, 0), (9, 2), (10, 1)]:
        group = file.create_group(f"update_{update}/params")
        group.create_dataset("weight_matrix", data=scale * W.T, dtype="f4", compression="gzip")
        group.update(vbias=c.astype("f4"), hbias=b.astype("f4"))
    file["latest"] = h5py.SoftLink("/update_10")
    file["hyperparameters/name"] = "BBRBM"
