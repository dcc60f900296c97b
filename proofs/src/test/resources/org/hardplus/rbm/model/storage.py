"""Writes the files of StorageTest into this folder. Needs numpy, scipy and h5py."""
import ctypes
import os

import h5py
import numpy as np
import scipy.io
import scipy.sparse

os.chdir(os.path.dirname(os.path.abspath(__file__)))
FILL = 7


def counting(rows=5, columns=7):
    return np.arange(rows * columns).reshape(rows, columns) % 100


def properties():
    return h5py.h5p.create(h5py.h5p.DATASET_CREATE)


def allocated_early():
    made = properties()
    made.set_alloc_time(h5py.h5d.ALLOC_TIME_EARLY)
    return made


def checksum_first():
    made = properties()
    made.set_fletcher32()
    return made


def compact():
    made = properties()
    made.set_layout(h5py.h5d.COMPACT)
    return made


def plain_edges():
    made = properties()
    made.set_chunk((2, 3))
    ctypes.CDLL(h5py.h5p.__file__).H5Pset_chunk_opts(ctypes.c_int64(made.id), 2)
    return made


def bfloat16():
    made = h5py.h5t.IEEE_F32LE.copy()
    made.set_fields(15, 7, 8, 0, 7)
    made.set_precision(16)
    made.set_size(2)
    return made


def shifted_integer():
    made = h5py.h5t.STD_I16BE.copy()
    made.set_precision(9)
    made.set_offset(3)
    return made


def whole(group, latest):
    """Each holds counting()."""
    chunks = dict(chunks=(2, 3))
    for name, options in {
        "compact": dict(dcpl=compact()),
        "single": dict(chunks=(5, 7), compression="gzip"),
        "implicit": dict(chunks, maxshape=(9, 20), dcpl=allocated_early()),
        "room": dict(chunks, maxshape=(9, 20)),
        "rows_grow": dict(chunks, maxshape=(None, 20)),
        "columns_grow": dict(chunks, maxshape=(9, None), compression="gzip"),
        "both_grow": dict(chunks, maxshape=(None, None), compression="gzip"),
        "filters": dict(chunks, shuffle=True, compression="gzip", fletcher32=True),
        "lzf": dict(chunks, compression="lzf", dcpl=checksum_first()),
        "lzf_skipped": dict(chunks=(1, 3), compression="lzf", shuffle=True, dtype="i1"),
        "long_double": dict(dtype="g"),
    }.items():
        group.create_dataset(name, data=counting(), **{"dtype": ">f8", **options})
    if latest:
        group.create_dataset("plain_edges", data=counting(), compression="gzip", dcpl=plain_edges(), **chunks)
    for name, kind in [("bfloat16", bfloat16()), ("shifted", shifted_integer())]:
        h5py.Dataset(h5py.h5d.create(group.id, name.encode(), kind, h5py.h5s.create_simple((5, 7))))[...] = counting()
    group.file["type"] = np.dtype("f4")
    group.create_dataset("named_type", data=counting(), dtype=group.file["type"])
    group["soft_link"] = h5py.SoftLink("room")


def refused(group):
    for name, options in {
        "scaleoffset": dict(scaleoffset=2),
        "external": dict(external=[("absent.raw", 0, 140)]),
        "text": dict(dtype="S2"),
    }.items():
        dataset = group.create_dataset(name, (5, 7), **{"dtype": "f4", **options})
        if name == "scaleoffset":
            dataset[...] = counting()
    never = properties()
    never.set_fill_time(h5py.h5d.FILL_TIME_NEVER)
    h5py.h5d.create(group.id, b"no_fill", h5py.h5t.IEEE_F32LE, h5py.h5s.create_simple((5, 7)), never)
    group["link"] = h5py.ExternalLink("absent.h5", "/W")
    layout = h5py.VirtualLayout((5, 7), "f8")
    layout[...] = h5py.VirtualSource(group.file["whole/room"])
    group.create_virtual_dataset("virtual", layout)


for version in ["earliest", "latest"]:
    with h5py.File(f"storage_{version}.h5", "w", libver=version, userblock_size=512) as file:
        whole(file.create_group("whole"), version == "latest")
        refused(file.create_group("refused"))
        # Only three entries are written, so whole pages of an index are not.
        for name, shape, greatest in [("paged", (50, 50), None), ("extensible", (370, 370), (370, None))]:
            dataset = file.create_dataset(f"gaps/{name}", shape, "i1", chunks=(1, 1), maxshape=greatest, fillvalue=FILL)
            dataset[0, 1], dataset[2, 0], dataset[-1, -1] = 1, 2, 3

SPARSE = np.array([[0, 2, 0], [-3, 0, 0.5]])
# SciPy keeps the rows of a column in any order, and may repeat one.
unsorted = scipy.sparse.csc_matrix(([-1, -2, 2, 0.5, 0], [1, 1, 0, 1, 0], [0, 2, 3, 5]), SPARSE.shape)
scipy.io.savemat("sparse_v5.mat", dict(W=unsorted), do_compression=True)
with h5py.File("sparse_v73.mat", "w", userblock_size=512) as file:
    columns = scipy.sparse.csc_matrix(SPARSE)
    group = file.create_group("W")
    group.update(data=columns.data, ir=columns.indices.astype("u8"), jc=columns.indptr.astype("u8"))
    group.attrs.update(MATLAB_class=np.bytes_("double"), MATLAB_sparse=np.uint64(2))
    file["vishid"] = np.array([[1.0, 2], [3, 4]]).T
    file["on_gpu"] = np.array([[0xDD000000, 2, 1, 1, 1, 1]], "u4")
    file["on_gpu"].attrs["MATLAB_class"] = np.bytes_("gpuArray")
with open("sparse_v73.mat", "r+b") as file:
    # As the first releases of this format wrote it.
    file.write(b"MATLAB 7.0 MAT-file".ljust(124) + b"\0\2IM")

with h5py.File("links.h5", "w") as file:
    for name, bias in [("first", 1.0), ("second", 2.0)]:
        file[f"{name}/W"] = file["first/W"] if name == "second" else np.ones((1, 2))
        file[f"{name}/v_bias"], file[f"{name}/h_bias"] = np.zeros(2), np.array([bias])
    file["first/loop"] = h5py.SoftLink("/first")
    file["first/weights"] = h5py.SoftLink("nowhere")
    file["plain/vishid"] = np.array([[1.0, 2], [3, 4]])
np.savez("rbms_ising.npz", weight_matrix=[[1, 2], [3, 4]], vbias=[0, 0], hbias=[0, 0], model_type="IIRBM")
