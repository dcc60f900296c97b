(* Polynomials whose variables are terms. Sorting makes equal ones look alike, and that matters
   only for which proofs are accepted, so nothing here proves it. *)
From Coq Require Import QArith Reals Qreals Lra Lia List.
From Hardplus Require Import Operations Terms Rationals.
Import ListNotations.
Local Open Scope R_scope.

Definition monomial := list (term * positive).
Definition polynomial := list (monomial * Q).

Fixpoint compare_monomials (m n : monomial) :=
  match m, n with
  | [], [] => Eq
  | [], _ => Lt
  | _, [] => Gt
  | (a, i) :: m, (b, j) :: n => compare a b ;; Pos.compare i j ;; compare_monomials m n
  end.

Fixpoint join (m : monomial) : monomial -> monomial :=
  fix with_m n :=
    match m, n with
    | [], _ => n
    | _, [] => m
    | (a, i) :: m', (b, j) :: n' =>
        match compare a b with
        | Lt => (a, i) :: join m' n
        | Gt => (b, j) :: with_m n'
        | Eq => (a, (i + j)%positive) :: join m' n'
        end
    end.

Definition with_term (m : monomial) (c : Q) (p : polynomial) :=
  match Qnum c with Z0 => p | _ => (m, c) :: p end.

Fixpoint add (p : polynomial) : polynomial -> polynomial :=
  fix to_p q :=
    match p, q with
    | [], _ => q
    | _, [] => p
    | (m, c) :: p', (n, d) :: q' =>
        match compare_monomials m n with
        | Lt => (m, c) :: add p' q
        | Gt => (n, d) :: to_p q'
        | Eq => with_term m (qadd c d) (add p' q')
        end
    end.

Definition constant c : polynomial := with_term [] c [].
Definition atom t : polynomial := [([(t, xH)], 1%Q)].
Definition scale c (p : polynomial) : polynomial := map (fun x => (fst x, qmul c (snd x))) p.
Definition negate (p : polynomial) : polynomial := map (fun x => (fst x, Qopp (snd x))) p.

Definition as_constant (p : polynomial) :=
  match p with [] => Some 0%Q | [([], c)] => Some c | _ => None end.

Fixpoint add_pairs (ps : list polynomial) :=
  match ps with p :: q :: rest => add p q :: add_pairs rest | _ => ps end.

(* A merge sort. *)
Fixpoint add_all rounds (ps : list polynomial) : polynomial :=
  match rounds, ps with
  | S fewer, _ :: _ :: _ => add_all fewer (add_pairs ps)
  | _, _ => concat ps
  end.

Definition multiply (p q : polynomial) : polynomial :=
  add_all 64 (map (fun x =>
    match fst x with
    | [] => scale (snd x) q
    | m => add_all 64 (map (fun y => [(join m (fst y), qmul (snd x) (snd y))]) q)
    end) p).

Fixpoint raise (p : polynomial) (n : positive) :=
  match n with
  | xH => p
  | xO m => let half := raise p m in multiply half half
  | xI m => let half := raise p m in multiply p (multiply half half)
  end.

(** * A polynomial as a term, and back *)

Definition write_factor (x : term * positive) :=
  match snd x with xH => fst x | n => Op1 (Raise n) (fst x) end.

Fixpoint write_monomial (m : monomial) :=
  match m with
  | [] => one
  | [x] => write_factor x
  | x :: rest => Op2 Multiply (write_factor x) (write_monomial rest)
  end.

Definition write_term (x : monomial * Q) :=
  match fst x with
  | [] => Lit (snd x)
  | m => if qsame (snd x) 1 then write_monomial m else Op2 Multiply (Lit (snd x)) (write_monomial m)
  end.

Fixpoint write (p : polynomial) :=
  match p with
  | [] => zero
  | [x] => write_term x
  | x :: rest => Op2 Add (write_term x) (write rest)
  end.

Definition read_factor t := match t with Op1 (Raise n) a => (a, n) | _ => (t, xH) end.

Fixpoint read_monomial t : monomial :=
  match t with Op2 Multiply a b => read_factor a :: read_monomial b | _ => [read_factor t] end.

Definition read_term t (rest : polynomial) :=
  match as_literal t, (do (a, m) <- as2 Multiply t; do c <- as_literal a; Some (m, c)) with
  | Some c, _ => with_term [] c rest
  | _, Some (m, c) => (read_monomial m, c) :: rest
  | _, _ => (read_monomial t, 1%Q) :: rest
  end.

Fixpoint read t : polynomial :=
  match t with Op2 Add a b => read_term a (read b) | _ => read_term t [] end.

Section Value.
  Context (e : env).

  Fixpoint product_of (m : monomial) : R :=
    match m with [] => 1 | x :: rest => num (fst x) e ^ Pos.to_nat (snd x) * product_of rest end.

  Fixpoint value_of (p : polynomial) : R :=
    match p with [] => 0 | x :: rest => Q2R (snd x) * product_of (fst x) + value_of rest end.

  Ltac values := cbn [product_of value_of fst snd] in *; reals.

  Lemma compare_monomials_Eq m : forall n, compare_monomials m n = Eq -> m = n.
  Proof.
    induction m as [| [] ]; destruct n as [| []]; try easy; cbn [compare_monomials]; intro; parts.
    repeat f_equal; auto using compare_Eq, Pos.compare_eq.
  Qed.

  Lemma join_ok m : forall n, product_of (join m n) = product_of m * product_of n.
  Proof.
    induction m as [| [a i] m IHm]; induction n as [| [b j] n IHn]; try (cbn; ring).
    cbn [join] in *; destruct compare eqn:E; values; rewrite ?IHm, ?IHn; values; try ring.
    apply compare_Eq in E as ->; rewrite Pos2Nat.inj_add, pow_add; ring.
  Qed.

  Lemma with_term_ok m c p : value_of (with_term m c p) = Q2R c * product_of m + value_of p.
  Proof. destruct c as [[] d]; try reflexivity; unfold Q2R; cbn; ring. Qed.

  Lemma add_ok p : forall q, value_of (add p q) = value_of p + value_of q.
  Proof.
    induction p as [| [m c] p IHp]; induction q as [| [n d] q IHq]; try (cbn; ring).
    cbn [add] in *; destruct compare_monomials eqn:E; rewrite ?with_term_ok; values;
      rewrite ?IHp, ?IHq; values; try ring.
    apply compare_monomials_Eq in E as ->; ring.
  Qed.

  Lemma constant_ok c : value_of (constant c) = Q2R c.
  Proof. unfold constant; rewrite with_term_ok; values; ring. Qed.

  Lemma atom_ok t : value_of (atom t) = num t e.
  Proof. unfold atom; values; rewrite pow_1; ring. Qed.

  Lemma scale_ok c p : value_of (scale c p) = Q2R c * value_of p.
  Proof. unfold scale; induction p; cbn [map]; values; rewrite ?IHp; ring. Qed.

  Lemma negate_ok p : value_of (negate p) = - value_of p.
  Proof. unfold negate; induction p; cbn [map]; values; rewrite ?IHp; ring. Qed.

  Lemma as_constant_ok p c : as_constant p = Some c -> value_of p = Q2R c.
  Proof. destruct p as [| [[] d] []]; try easy; intros [= <-]; values; ring. Qed.

  Let total ps := fold_right (fun p sum => value_of p + sum) 0 ps.

  Lemma add_pairs_ok : forall ps, total (add_pairs ps) = total ps.
  Proof.
    unfold total; fix IH 1; intros [| p [| q rest]]; try reflexivity.
    cbn [add_pairs fold_right]; rewrite IH, add_ok; ring.
  Qed.

  Lemma add_all_ok n : forall ps, value_of (add_all n ps) = total ps.
  Proof.
    assert (C : forall ps, value_of (concat ps) = total ps).
    { induction ps as [| p ps IH]; [easy |]; unfold total in *; cbn [concat fold_right].
      induction p; cbn [app]; values; lra. }
    induction n; intros [| p [| q rest]]; try apply C.
    rewrite <- add_pairs_ok; apply IHn.
  Qed.

  Lemma multiply_ok p q : value_of (multiply p q) = value_of p * value_of q.
  Proof.
    unfold multiply; rewrite add_all_ok; unfold total.
    induction p as [| [m c] p IH]; cbn [map fold_right]; values; [ring | rewrite IH; clear IH].
    destruct m as [| x m]; [rewrite scale_ok; values; ring |].
    rewrite add_all_ok; unfold total; generalize (x :: m); intro n.
    induction q; cbn [map fold_right]; values; rewrite ?join_ok; lra.
  Qed.

  Lemma raise_ok p n : value_of (raise p n) = value_of p ^ Pos.to_nat n.
  Proof.
    induction n; cbn [raise]; rewrite ?multiply_ok, ?IHn, ?Pos2Nat.inj_xI, ?Pos2Nat.inj_xO, ?pow_1;
      cbn [Nat.mul pow]; rewrite ?pow_add; cbn [pow]; ring.
  Qed.

  Lemma write_monomial_ok m : num (write_monomial m) e = product_of m :> R.
  Proof.
    assert (F : forall x, num (write_factor x) e = num (fst x) e ^ Pos.to_nat (snd x) :> R).
    { intros [a []]; try reflexivity; symmetry; apply pow_1. }
    induction m as [| x [| y m] IH]; [reflexivity | cbn [write_monomial]; values; rewrite F; ring |].
    change (num (write_factor x) e * num (write_monomial (y :: m)) e = product_of (x :: y :: m)).
    now rewrite IH, F.
  Qed.

  Lemma write_ok p : num (write p) e = value_of p.
  Proof.
    assert (T : forall x, num (write_term x) e = Q2R (snd x) * product_of (fst x) :> R).
    { intros [[| x m] c]; unfold write_term; meaning; [values; ring |].
      destruct qsame eqn:E; [apply qsame_eq in E as -> | meaning];
        rewrite write_monomial_ok; reals; ring. }
    meaning; induction p as [| x [| y p] IH]; [reflexivity | cbn [write]; values; rewrite T; ring |].
    change (num (write_term x) e + num (write (y :: p)) e = value_of (x :: y :: p)).
    now rewrite IH, T.
  Qed.

  Lemma read_monomial_ok t : product_of (read_monomial t) = num t e.
  Proof.
    assert (F : forall t, num (fst (read_factor t)) e ^ Pos.to_nat (snd (read_factor t)) = num t e).
    { destruct t0; try apply pow_1; destruct o; try apply pow_1; reflexivity. }
    induction t; try destruct o; cbn [read_monomial product_of]; rewrite F, ?IHt2;
      try apply Rmult_1_r; reflexivity.
  Qed.

  Lemma read_ok t : value_of (read t) = num t e.
  Proof.
    assert (T : forall t p, value_of (read_term t p) = num t e + value_of p).
    { intros; unfold read_term; repeat look; rewrite ?with_term_ok; values;
        rewrite ?read_monomial_ok; meaning; reals; ring. }
    induction t; try destruct o; cbn [read]; rewrite T, ?IHt2; try apply Rplus_0_r; reflexivity.
  Qed.
End Value.

#[export] Hint Rewrite add_ok constant_ok atom_ok scale_ok negate_ok multiply_ok raise_ok write_ok
  read_ok : reals.
