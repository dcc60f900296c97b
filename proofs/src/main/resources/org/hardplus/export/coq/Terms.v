(* The terms of a certificate as data, and what each one means. *)
From Coq Require Import QArith Reals Lra Lia FunctionalExtensionality.
From Hardplus Require Import Operations.
Local Open Scope R_scope.

Inductive sort := Num | Form | Fn (argument result : sort).

(* [Row] abbreviates a term that a certificate shares, and is filled in before any step. *)
Inductive var := Bound (index : nat) | Free (x : N) | Def (k : positive) | Row (n : N).

(* A quantifier takes a function. In [AllIn] that is "it has its type implies the body".
   [Inv] and [Raise] are the reciprocal and Coq's own power; no certificate has them. *)
Inductive unary :=
| Neg | Exp | Log | Sqrt | Abs | Floor | Ceil | Soft | Hard | Thresh | Supremum | Integer | Not
| All (s : sort) | AllIn (s : sort) | Exists (s : sort) | Inv | Raise (n : positive).

Inductive binary :=
| Add | Subtract | Multiply | Divide | Power | Min | Max
| Equal | Unequal | Less | AtMost | Greater | AtLeast | And | Or | Implies.

Inductive ternary := Branch | Total | Product.

Inductive term :=
| Var (v : var)
| Lit (q : Q)
| Truth (b : bool)
| Op1 (o : unary) (a : term)
| Op2 (o : binary) (a b : term)
| Op3 (o : ternary) (a b c : term)
| App (s : sort) (f a : term)
| Lam (body : term).

Definition arg1 o :=
  match o with
  | Not => Form | Supremum => Fn Num Num | All s | AllIn s | Exists s => Fn s Form | _ => Num
  end.
Definition res1 o :=
  match o with Integer | Not | All _ | AllIn _ | Exists _ => Form | _ => Num end.
Definition arg2 o := match o with And | Or | Implies => Form | _ => Num end.
Definition res2 o :=
  match o with Add | Subtract | Multiply | Divide | Power | Min | Max => Num | _ => Form end.
Definition first3 o := match o with Branch => Form | _ => Num end.
Definition last3 o := match o with Branch => Num | _ => Fn Num Num end.

(** * Meaning

   A term has a value at every sort, which is [default] at all but its own. So no rule needs to
   check sorts in order to be sound. *)

Fixpoint D (s : sort) : Type := match s with Num => R | Form => Prop | Fn a b => D a -> D b end.

Fixpoint default s : D s :=
  match s with Num => 0 | Form => False | Fn _ b => fun _ => default b end.

Fixpoint same (s r : sort) : option (s = r) :=
  match s, r with
  | Num, Num | Form, Form => Some eq_refl
  | Fn a b, Fn c d =>
      match same a c, same b d with
      | Some p, Some q => Some match p, q with eq_refl, eq_refl => eq_refl end
      | _, _ => None
      end
  | _, _ => None
  end.

Definition cast (F : sort -> Type) (otherwise : forall s, F s) s (x : F s) r : F r :=
  match same s r with Some p => match p with eq_refl => x end | None => otherwise r end.

Definition value := forall s, D s.
Definition env := var -> value.
Definition inj s (x : D s) : value := cast D default s x.

Definition push {A} (x : A) (e : var -> A) (v : var) : A :=
  match v with Bound O => x | Bound (S i) => e (Bound i) | _ => e v end.

Definition real (q : Q) : R :=
  match Qden q with xH => IZR (Qnum q) | d => IZR (Qnum q) / IZR (Zpos d) end.

Definition mean1 o : D (arg1 o) -> D (res1 o) :=
  match o with
  | Neg => Ropp | Exp => exp | Log => ln | Sqrt => sqrt | Abs => Rabs | Floor => floor
  | Ceil => ceil | Soft => soft | Hard => hard | Thresh => thresh | Supremum => Sup
  | Integer => integer | Not => not
  | All s | AllIn s => fun P => forall x, P x
  | Exists s => fun P => exists x, P x
  | Inv => Rinv | Raise n => fun x => x ^ Pos.to_nat n
  end.

Definition mean2 o : D (arg2 o) -> D (arg2 o) -> D (res2 o) :=
  match o with
  | Add => Rplus | Subtract => Rminus | Multiply => Rmult | Divide => Rdiv | Power => power
  | Min => Rmin | Max => Rmax
  | Equal => @eq R | Unequal => fun x y : R => x <> y
  | Less => Rlt | AtMost => Rle | Greater => Rgt | AtLeast => Rge
  | And => and | Or => or | Implies => fun P Q : Prop => P -> Q
  end.

Definition mean3 o : D (first3 o) -> R -> D (last3 o) -> R :=
  match o with Branch => If | Total => Sum | Product => Prod end.

Fixpoint den (t : term) (e : env) (r : sort) {struct t} : D r :=
  match t with
  | Var v => e v r
  | Lit q => inj Num (real q) r
  | Truth b => inj Form (if b then True else False) r
  | Op1 o a => inj (res1 o) (mean1 o (den a e (arg1 o))) r
  | Op2 o a b => inj (res2 o) (mean2 o (den a e (arg2 o)) (den b e (arg2 o))) r
  | Op3 o a b c => inj Num (mean3 o (den a e (first3 o)) (den b e Num) (den c e (last3 o))) r
  | App s f a => den f e (Fn s r) (den a e s)
  | Lam b =>
      match r with
      | Fn s result => fun x => den b (push (inj s x) e) result
      | other => default other
      end
  end.

Notation num t e := (den t e Num).
Notation prop t e := (den t e Form).

Ltac meaning :=
  cbn [den inj cast same D arg1 res1 arg2 res2 first3 last3 mean1 mean2 mean3 fst snd] in *.

Lemma same_refl s : same s s = Some eq_refl.
Proof. induction s; cbn; now rewrite ?IHs1, ?IHs2. Qed.

Lemma inj_same s x : inj s x s = x.
Proof. unfold inj, cast; now rewrite same_refl. Qed.

Lemma real_Q2R q : real q = Q2R q.
Proof. unfold real, Q2R; destruct (Qden q); try reflexivity; field. Qed.

Definition zero := Lit 0%Q.
Definition one := Lit 1%Q.

Lemma zero_default e r : den zero e r = default r.
Proof. now destruct r. Qed.

(** * Order *)

Notation "a ;; b" := match a with Eq => b | Lt => Lt | Gt => Gt end
  (at level 61, right associativity, only parsing).

Fixpoint compare_sorts s r :=
  match s, r with
  | Num, Num | Form, Form => Eq
  | Fn a b, Fn c d => compare_sorts a c ;; compare_sorts b d
  | Num, _ | Form, Fn _ _ => Lt
  | _, _ => Gt
  end.

Definition compare_vars v w :=
  match v, w with
  | Bound i, Bound j => Nat.compare i j
  | Free x, Free y | Row x, Row y => N.compare x y
  | Def k, Def l => Pos.compare k l
  | Bound _, _ | Free _, (Def _ | Row _) | Def _, Row _ => Lt
  | _, _ => Gt
  end.

Definition code1 o : positive :=
  match o with
  | Neg => 1 | Exp => 2 | Log => 3 | Sqrt => 4 | Abs => 5 | Floor => 6 | Ceil => 7 | Soft => 8
  | Hard => 9 | Thresh => 10 | Supremum => 11 | Integer => 12 | Not => 13 | All _ => 14
  | AllIn _ => 15 | Exists _ => 16 | Inv => 17 | Raise _ => 18
  end.

Definition code2 o : positive :=
  match o with
  | Add => 1 | Subtract => 2 | Multiply => 3 | Divide => 4 | Power => 5 | Min => 6 | Max => 7
  | Equal => 8 | Unequal => 9 | Less => 10 | AtMost => 11 | Greater => 12 | AtLeast => 13
  | And => 14 | Or => 15 | Implies => 16
  end.

Definition code3 o : positive := match o with Branch => 1 | Total => 2 | Product => 3 end.

Definition compare1 o p :=
  match o, p with
  | All s, All r | AllIn s, AllIn r | Exists s, Exists r => compare_sorts s r
  | Raise n, Raise m => Pos.compare n m
  | _, _ => Pos.compare (code1 o) (code1 p)
  end.

Definition compare2 o p := Pos.compare (code2 o) (code2 p).

Definition compare_literals (p q : Q) :=
  Z.compare (Qnum p) (Qnum q) ;; Pos.compare (Qden p) (Qden q).

Definition kind t : positive :=
  match t with
  | Var _ => 1 | Lit _ => 2 | Truth _ => 3 | Op1 _ _ => 4 | Op2 _ _ _ => 5 | Op3 _ _ _ _ => 6
  | App _ _ _ => 7 | Lam _ => 8
  end.

Fixpoint compare t u :=
  match t, u with
  | Var v, Var w => compare_vars v w
  | Lit p, Lit q => compare_literals p q
  | Truth b, Truth c => Bool.compare b c
  | Op1 o a, Op1 p x => compare1 o p ;; compare a x
  | Op2 o a b, Op2 p x y => compare2 o p ;; compare a x ;; compare b y
  | Op3 o a b c, Op3 p x y z =>
      Pos.compare (code3 o) (code3 p) ;; compare a x ;; compare b y ;; compare c z
  | App s f a, App r g x => compare f g ;; compare a x ;; compare_sorts s r
  | Lam a, Lam x => compare a x
  | _, _ => Pos.compare (kind t) (kind u)
  end.

Lemma both_Eq a b : (a ;; b) = Eq -> a = Eq /\ b = Eq.
Proof. now destruct a. Qed.

Ltac parts :=
  repeat match goal with
         | H : match _ with Eq => _ | Lt => _ | Gt => _ end = Eq |- _ => apply both_Eq in H as [? ?]
         end.

Lemma compare_sorts_Eq s : forall r, compare_sorts s r = Eq -> s = r.
Proof. induction s; destruct r; cbn; try easy; intros; parts; f_equal; auto. Qed.

Lemma compare_vars_Eq v w : compare_vars v w = Eq -> v = w.
Proof.
  destruct v, w; cbn; try easy; intro; f_equal;
    auto using Nat.compare_eq, N.compare_eq, Pos.compare_eq.
Qed.

Lemma compare1_Eq o p : compare1 o p = Eq -> o = p.
Proof.
  destruct o, p; try discriminate; intro; f_equal; auto using compare_sorts_Eq, Pos.compare_eq.
Qed.

Lemma compare2_Eq o p : compare2 o p = Eq -> o = p.
Proof. destruct o, p; (discriminate || reflexivity). Qed.

Lemma compare_literals_Eq p q : compare_literals p q = Eq -> p = q.
Proof.
  destruct p, q; unfold compare_literals; intro; parts; f_equal;
    auto using Z.compare_eq, Pos.compare_eq.
Qed.

Lemma compare_Eq t : forall u, compare t u = Eq -> t = u.
Proof.
  induction t; destruct u; try discriminate; cbn [compare]; intro; parts; f_equal;
    auto using compare_vars_Eq, compare_literals_Eq, compare1_Eq, compare2_Eq, compare_sorts_Eq.
  - now destruct b, b0.
  - now destruct o, o0.
Qed.

Definition equal t u := match compare t u with Eq => true | _ => false end.

Lemma equal_eq t u : equal t u = true -> t = u.
Proof. unfold equal; destruct (compare t u) eqn:E; try easy; intro; now apply compare_Eq. Qed.

(** * Looking into a term

   A pattern with nested constructors would give a proof hundreds of cases. These give two. *)

Inductive view {A} (build : A -> term) : term -> option A -> Prop :=
| Seen x : view build (build x) (Some x)
| Unseen t : view build t None.

Definition as_literal t := match t with Lit q => Some q | _ => None end.
Definition as_truth t := match t with Truth b => Some b | _ => None end.
Definition as_lam t := match t with Lam b => Some b | _ => None end.
Definition as1 o t :=
  match t with Op1 p a => match compare1 o p with Eq => Some a | _ => None end | _ => None end.
Definition as2 o t :=
  match t with
  | Op2 p a b => match compare2 o p with Eq => Some (a, b) | _ => None end
  | _ => None
  end.

Lemma literal_view t : view Lit t (as_literal t).
Proof. destruct t; constructor. Qed.

Lemma truth_view t : view Truth t (as_truth t).
Proof. destruct t; constructor. Qed.

Lemma lam_view t : view Lam t (as_lam t).
Proof. destruct t; constructor. Qed.

Lemma view1 o t : view (Op1 o) t (as1 o t).
Proof.
  destruct t; try constructor; cbn; destruct compare1 eqn:E; try constructor.
  apply compare1_Eq in E as <-; constructor.
Qed.

Lemma view2 o t : view (fun x => Op2 o (fst x) (snd x)) t (as2 o t).
Proof.
  destruct t; try constructor; cbn; destruct compare2 eqn:E; try constructor.
  apply compare2_Eq in E as <-; exact (Seen (fun x => Op2 o (fst x) (snd x)) (t1, t2)).
Qed.

(* Splits on one of the views above, or on a test of equality. *)
Ltac look :=
  match goal with
  | |- context [as_literal ?t] => destruct (literal_view t)
  | |- context [as_truth ?t] => destruct (truth_view t)
  | |- context [as_lam ?t] => destruct (lam_view t)
  | |- context [as1 ?o ?t] => destruct (view1 o t)
  | |- context [as2 ?o ?t] => destruct (view2 o t) as [[? ?] |]
  | |- context [equal ?t ?u] =>
      let E := fresh "E" in destruct (equal t u) eqn:E; [apply equal_eq in E; try subst | clear E]
  end; cbn [fst snd].

Notation "'do' x <- a ; b" := match a with Some x => b | None => None end
  (at level 200, x pattern, a at level 100, b at level 200, only parsing).

(* More than the depth that Hardplus allows a term or an evaluation. *)
Definition fuel : nat := N.to_nat 100000.

(** * Tables with numbers as keys *)

Inductive tree (A : Type) := Leaf | Node (even : tree A) (here : option A) (odd : tree A).
Arguments Leaf {A}.
Arguments Node {A}.

Fixpoint get {A} (t : tree A) (k : positive) : option A :=
  match t with
  | Leaf => None
  | Node l x r => match k with xH => x | xO k => get l k | xI k => get r k end
  end.

Fixpoint put {A} (t : tree A) (k : positive) (y : A) {struct k} : tree A :=
  let '(l, x, r) := match t with Leaf => (Leaf, None, Leaf) | Node l x r => (l, x, r) end in
  match k with
  | xH => Node l (Some y) r
  | xO k => Node (put l k y) x r
  | xI k => Node l x (put r k y)
  end.

Lemma get_put {A} k : forall (t : tree A) y j z,
  get (put t k y) j = Some z -> z = y \/ get t j = Some z.
Proof.
  induction k; destruct t, j; cbn; intros z H; auto; try (apply IHk in H; tauto); left; congruence.
Qed.

(** * Defs *)

(* A table is a def too, which calculation may look into. *)
Record definition := Defined { sort_of : sort; is_table : bool; body_of : term }.

(* The environments in which each def is its body. *)
Record world (defs : tree definition) (good : env -> Prop) : Prop := {
  good_push : forall x e, good e -> good (push x e);
  good_def : forall e k d, good e -> get defs k = Some d ->
    e (Def k) (sort_of d) = den (body_of d) e (sort_of d)
}.
